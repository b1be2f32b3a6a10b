package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;

/** Derives points from the stored observations. The counts here follow the same rule as {@link PointMerger}. */
final class PointQueries {
    /** Joins the corrections {@code c} to the observations {@code o}. */
    static final String CORRECTS = """
            c.was_model = o.model AND c.was_gpu = o.gpu AND c.was_framework = o.framework
            AND c.was_precision = o.precision AND c.was_workload = o.workload AND c.was_conc = o.conc
            AND c.was_measurement = o.measurement""";

    private static final String ALL = """
            (SELECT o.* REPLACE (
                        coalesce(c.model, o.model) AS model, coalesce(c.gpu, o.gpu) AS gpu,
                        coalesce(c.framework, o.framework) AS framework, coalesce(c.precision, o.precision) AS precision,
                        coalesce(c.workload, o.workload) AS workload, coalesce(c.measurement, o.measurement) AS measurement),
                    c.changes, c.counted_gpus, o.rowid AS position
             FROM store.observations o LEFT JOIN store.corrections c ON\s""" + CORRECTS + " WHERE kind = 'performance')";

    /** Without the rows that lack labels and were imported again with more of them. */
    private static final String CURRENT = "(FROM " + ALL + """
             WHERE (import_id, source_id, row_number) NOT IN (
                 SELECT (bare.import_id, bare.source_id, bare.row_number)
                 FROM store.observations bare JOIN store.observations better USING (original_hash)
                 WHERE bare.uncertainty > 0 AND better.uncertainty < bare.uncertainty))""";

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
        return merged(connection, benchmark).stream()
                .map(PointMerger.Merged::point)
                .toList();
    }

    /** The points that an import reports, whether or not it was the first. */
    static List<Point> ofImport(Connection connection, long id) throws SQLException {
        List<Benchmark> benchmarks = new ArrayList<>();
        Sql.forEach(
                connection,
                "SELECT DISTINCT model, workload FROM " + CURRENT + " WHERE import_id = ? ORDER BY ALL",
                row -> {
                    String model = row.getString(1);
                    Workload.parse(row.getString(2))
                            .ifPresent(workload -> benchmarks.add(new Benchmark(model, workload)));
                },
                id);
        List<Point> points = new ArrayList<>();
        for (Benchmark benchmark : benchmarks) {
            merged(connection, benchmark).stream()
                    .filter(point -> point.reports().stream()
                            .anyMatch(report -> report.source().importId() == id))
                    .forEach(point -> points.add(point.point()));
        }
        return points;
    }

    /** Those of the points that the database still has, with their observations. */
    static List<PointMerger.Merged> find(Connection connection, Collection<Point> points) throws SQLException {
        Set<String> ids = points.stream().map(Point::id).collect(Collectors.toSet());
        List<PointMerger.Merged> found = new ArrayList<>();
        for (Benchmark benchmark : points.stream()
                .map(point -> new Benchmark(point.deployment().model(), point.workload()))
                .distinct()
                .toList()) {
            merged(connection, benchmark).stream()
                    .filter(point -> ids.contains(point.point().id()))
                    .forEach(found::add);
        }
        return found;
    }

    /** Every benchmark's points, in one pass over the rows. */
    static Collection<List<Point>> all(Connection connection, Progress progress) throws SQLException {
        return merged(connection, progress, "true").stream()
                .map(PointMerger.Merged::point)
                .collect(Collectors.groupingBy(
                        point -> new Benchmark(point.deployment().model(), point.workload()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    private static List<PointMerger.Merged> merged(Connection connection, Benchmark benchmark) throws SQLException {
        return merged(
                connection,
                Progress.NONE,
                "model = ? AND workload = ?",
                benchmark.model(),
                benchmark.workload().id());
    }

    private static List<PointMerger.Merged> merged(
            Connection connection, Progress progress, String condition, Object... parameters) throws SQLException {
        StoredReports reports = new StoredReports(sources(connection), progress);
        StoredRow.inPages(
                connection,
                progress,
                "SELECT " + StoredReports.COLUMNS + " FROM " + CURRENT + " WHERE " + condition
                        + " AND position >= ? AND position < ?",
                reports::add,
                parameters);
        return PointMerger.points(reports.all());
    }

    /** The source of a row whose first two columns are its import id and source id. */
    static PointMerger.Source source(Map<List<Long>, PointMerger.Source> sources, ResultSet row) throws SQLException {
        PointMerger.Source source = sources.get(List.of(row.getLong(1), row.getLong(2)));
        if (source == null) {
            throw new SQLException("it is damaged: an observation has no source");
        }
        return source;
    }

    /** By import id and source id. */
    static Map<List<Long>, PointMerger.Source> sources(Connection connection) throws SQLException {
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
