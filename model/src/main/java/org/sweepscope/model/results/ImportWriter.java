package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** Appends the sources and observations of one import, inside the caller's transaction. */
final class ImportWriter implements AutoCloseable {
    private final long importId;
    private final DuckDBAppender sources;
    private final DuckDBAppender observations;
    private int sourceCount;
    private long observationCount;

    ImportWriter(Connection connection, long importId) throws SQLException {
        this.importId = importId;
        sources = appender(connection, "sources");
        observations = appender(connection, "observations");
    }

    static DuckDBAppender appender(Connection connection, String table) throws SQLException {
        return connection.unwrap(DuckDBConnection.class).createAppender(Database.CATALOG, Schema.NAME, table);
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

    void addObservation(int source, long rowNumber, String shape, String text, Observation observation) {
        Deployment deployment = observation.deployment();
        try {
            observations
                    .beginRow()
                    .append(importId)
                    .append(source)
                    .append(rowNumber)
                    .append(Schema.PERFORMANCE)
                    .append(shape)
                    .append(text)
                    .append(text.hashCode())
                    .append(observation.synthetic())
                    .append(observation.missingLabels().size())
                    .append(deployment.model())
                    .append(deployment.gpu())
                    .append(deployment.framework())
                    .append(deployment.precision())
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
