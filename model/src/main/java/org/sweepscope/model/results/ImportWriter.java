package org.sweepscope.model.results;

import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.zip.CRC32;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** Appends the sources and observations of one import, inside the caller's transaction. */
final class ImportWriter implements AutoCloseable {
    private final long importId;
    private final DuckDBAppender sources;
    private final DuckDBAppender observations;
    private int sourceCount;
    private long observationCount;
    private long evalCount;

    ImportWriter(Connection connection, long importId) throws SQLException {
        this.importId = importId;
        sources = appender(connection, "sources");
        observations = appender(connection, "observations");
    }

    static DuckDBAppender appender(Connection connection, String table) throws SQLException {
        return connection.unwrap(DuckDBConnection.class).createAppender(DatabaseFile.CATALOG, Schema.NAME, table);
    }

    long observationCount() {
        return observationCount;
    }

    int addSource(String name, Labels hints) {
        try {
            sources.beginRow()
                    .append(importId)
                    .append(++sourceCount)
                    .append(name)
                    .append(StoredJson.write(hints.values()))
                    .endRow();
            return sourceCount;
        } catch (SQLException e) {
            throw new Database.UncheckedSqlException(e);
        }
    }

    long evalCount() {
        return evalCount;
    }

    void addObservation(
            int source, long rowNumber, String shape, String text, Observation observation, int uncertainty) {
        try {
            begin(source, rowNumber, Schema.PERFORMANCE, shape, text)
                    .append(observation.synthetic())
                    .append(uncertainty + observation.missingLabels().size());
            labels(observation.deployment())
                    .append(observation.workload().id())
                    .append(observation.conc())
                    .append(observation.fingerprint())
                    .append(observation.measurement())
                    .endRow();
            observationCount++;
        } catch (SQLException e) {
            throw new Database.UncheckedSqlException(e);
        }
    }

    private DuckDBAppender begin(int source, long rowNumber, String kind, String shape, String text)
            throws SQLException {
        return observations
                .beginRow()
                .append(importId)
                .append(source)
                .append(rowNumber)
                .append(kind)
                .append(shape)
                .append(text)
                .append(hash(text));
    }

    private DuckDBAppender labels(Deployment deployment) throws SQLException {
        return observations
                .append(deployment.model())
                .append(deployment.gpu())
                .append(deployment.framework())
                .append(deployment.precision());
    }

    /** It alone tells that two imports hold the same row, so 32 bits would be too few. */
    private static long hash(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        return (checksum.getValue() << Integer.SIZE) | Integer.toUnsignedLong(text.hashCode());
    }

    void addEval(int source, long rowNumber, String text, EvalScore score, boolean synthetic) {
        try {
            begin(source, rowNumber, EvalReader.SHAPE, EvalReader.SHAPE, text)
                    .append(synthetic)
                    .append(0);
            labels(score.deployment())
                    .appendNull()
                    .append(score.conc())
                    .appendNull()
                    .appendNull()
                    .endRow();
            evalCount++;
        } catch (SQLException e) {
            throw new Database.UncheckedSqlException(e);
        }
    }

    @Override
    public void close() throws SQLException {
        try (sources;
                observations) {
            // Closing an appender flushes it too, but hides a failure to do so.
            sources.flush();
            observations.flush();
        }
    }
}
