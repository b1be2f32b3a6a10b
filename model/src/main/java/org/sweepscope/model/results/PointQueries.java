package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;

/** Derives points from the stored observations. The counts here follow the same rule as {@link PointMerger}. */
final class PointQueries {
    private static final String ALL = "(FROM store.observations WHERE kind = 'performance')";

    /** Without the rows that lack labels and were imported again with more of them. */
    private static final String CURRENT = """
            (FROM store.observations o
             WHERE kind = 'performance' AND (import_id, source_id, row_number) NOT IN (
                 SELECT (bare.import_id, bare.source_id, bare.row_number)
                 FROM store.observations bare JOIN store.observations better USING (original_hash, measurement)
                 WHERE bare.missing_labels > 0 AND better.missing_labels < bare.missing_labels))""";

    private PointQueries() {}

    private static String counts(String observations) {
        return "SELECT model, workload, greatest(1, count(DISTINCT fingerprint)) AS points FROM " + observations
                + " GROUP BY model, gpu, framework, precision, workload, conc, measurement";
    }

    /** Rises by one for each point that an import brings, also where it takes the place of an unlabelled one. */
    static long identities(Connection connection) throws SQLException {
        return Sql.number(connection, "SELECT sum(points)::BIGINT FROM (" + counts(ALL) + ")");
    }

    /** Null while the database has no observation. */
    static @Nullable Boolean synthetic(Connection connection) throws SQLException {
        List<Boolean> first = new ArrayList<>();
        Sql.forEach(
                connection, "SELECT synthetic FROM store.observations LIMIT 1", row -> first.add(row.getBoolean(1)));
        return first.isEmpty() ? null : first.get(0);
    }

    static Map<Benchmark, Integer> benchmarks(Connection connection) throws SQLException {
        Map<Benchmark, Integer> counts = new LinkedHashMap<>();
        Sql.forEach(
                connection,
                "SELECT model, workload, sum(points)::INTEGER FROM (" + counts(CURRENT) + ") GROUP BY ALL ORDER BY ALL",
                row -> {
                    int points = row.getInt(3);
                    String model = row.getString(1);
                    Workload.parse(row.getString(2))
                            .ifPresent(workload -> counts.put(new Benchmark(model, workload), points));
                });
        return counts;
    }

    static List<Point> points(Connection connection, Benchmark benchmark) throws SQLException {
        Map<List<Long>, PointMerger.Source> sources = sources(connection);
        PointMerger merger = new PointMerger();
        Sql.forEach(
                connection,
                "SELECT import_id, source_id, row_number, shape, original FROM " + CURRENT
                        + " WHERE model = ? AND workload = ?",
                row -> {
                    PointMerger.Source source = sources.get(List.of(row.getLong(1), row.getLong(2)));
                    String shape = row.getString(4);
                    RowReader reader = RowReaders.named(shape)
                            .orElseThrow(() -> new SweepscopeException("The database holds rows of the shape '" + shape
                                    + "', which only a newer Sweepscope reads. Upgrade, or remove that import."));
                    if (source == null) {
                        throw new SQLException("it is damaged: an observation has no source");
                    }
                    merger.add(source, row.getLong(3), reader.read(JsonRows.parse(row.getString(5)), source.labels()));
                },
                benchmark.model(),
                benchmark.workload().id());
        return merger.points();
    }

    /** By import id and source id. */
    private static Map<List<Long>, PointMerger.Source> sources(Connection connection) throws SQLException {
        Map<List<Long>, PointMerger.Source> sources = new HashMap<>();
        Sql.forEach(
                connection,
                "SELECT s.import_id, s.id, name, labels, hints FROM store.sources s JOIN store.imports i ON i.id = s.import_id",
                row -> sources.put(
                        List.of(row.getLong(1), row.getLong(2)),
                        new PointMerger.Source(
                                row.getLong(1),
                                row.getInt(2),
                                row.getString(3),
                                StoredJson.labels(row.getString(4)),
                                StoredJson.labels(row.getString(5)))));
        return sources;
    }
}
