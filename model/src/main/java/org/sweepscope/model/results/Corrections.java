package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;

/**
 * The stored corrections. Each belongs to a point as its files identify it, so it also covers the copies of that point
 * which a later import brings.
 */
final class Corrections {
    private static final String SAME_POINT =
            "(was_model, was_gpu, was_framework, was_precision, was_workload, was_conc, was_measurement)";

    private Corrections() {}

    static void add(Connection connection, List<PointMerger.Merged> points, Labels changes) throws SQLException {
        List<Object[]> rows = new ArrayList<>();
        for (PointMerger.Merged point : points) {
            Set<List<Object>> seen = new HashSet<>();
            for (PointMerger.Report report : point.reports()) {
                Observation was = report.original();
                if (seen.add(key(was))) {
                    Labels all = changes.over(notReplaced(report.changes(), changes));
                    int counted = was.deployment().gpus();
                    Observation now = Corrector.apply(was, all, counted);
                    rows.add(Stream.of(key(was), key(now), List.<Object>of(StoredJson.write(all.values()), counted))
                            .flatMap(List::stream)
                            .toArray());
                }
            }
        }
        remove(connection, points);
        appendAll(connection, rows);
    }

    /** A new count or workload replaces the earlier one, however that was spelled. */
    private static Labels notReplaced(Labels earlier, Labels changes) {
        Map<String, String> kept = new HashMap<>(earlier.values());
        for (List<String> group :
                List.of(List.of("gpus", "prefill-gpus", "decode-gpus"), List.of("workload", "isl", "osl"))) {
            if (group.stream().anyMatch(changes::has)) {
                group.forEach(kept::remove);
            }
        }
        return new Labels(kept);
    }

    static void remove(Connection connection, List<PointMerger.Merged> points) throws SQLException {
        for (PointMerger.Merged point : points) {
            for (PointMerger.Report report : point.reports()) {
                if (!report.changes().values().isEmpty()) {
                    Sql.update(
                            connection,
                            "DELETE FROM store.corrections WHERE " + SAME_POINT + " = (?, ?, ?, ?, ?, ?, ?)",
                            key(report.original()).toArray());
                }
            }
        }
    }

    /** So that a file which is removed and imported again starts afresh. */
    static void removeOrphans(Connection connection) throws SQLException {
        Sql.update(
                connection,
                "DELETE FROM store.corrections c WHERE NOT EXISTS (FROM store.observations o WHERE "
                        + PointQueries.CORRECTS + ")");
    }

    private static List<Object> key(Observation row) {
        Deployment deployment = row.deployment();
        return List.of(
                deployment.model(),
                deployment.gpu(),
                deployment.framework(),
                deployment.precision(),
                row.workload().id(),
                row.conc(),
                row.measurement());
    }

    private static void appendAll(Connection connection, List<Object[]> rows) throws SQLException {
        try (DuckDBAppender appender = ImportWriter.appender(connection, "corrections")) {
            for (Object[] row : rows) {
                appender.beginRow();
                for (Object value : row) {
                    if (value instanceof Integer number) {
                        appender.append(number.intValue());
                    } else {
                        appender.append(value.toString());
                    }
                }
                appender.endRow();
            }
            appender.flush();
        }
    }
}
