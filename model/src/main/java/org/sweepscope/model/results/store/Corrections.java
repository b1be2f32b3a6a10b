package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Correction;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.labels.Corrector;

/**
 * The stored corrections. Each belongs to a point as its files identify it, so it also covers the copies of that point
 * which a later import brings.
 */
public final class Corrections {
    /**
     * {@code was} and {@code identity} are the keys of the identity before and after. {@code counted_gpus} is the count
     * by which the rows' figures per GPU were divided.
     */
    static final String TABLE = """
            store.corrections (
                was BIGINT, was_measurement VARCHAR, identity BIGINT, measurement VARCHAR,
                changes VARCHAR, counted_gpus INTEGER)""";

    private static final String IS_CORRECTED = "identity IN (SELECT identity FROM store.corrections)";

    /** The correction of one identity, with the row that it is worked out on. */
    record Change(PointReport report, Labels labels, int countedGpus) {}

    private Corrections() {}

    /** Says how many of the points the database has. */
    public static int add(Connection connection, Collection<Point> points, Labels changes) throws SQLException {
        List<MergedPoint> found = TouchedPoints.find(connection, points, "true");
        replace(
                connection,
                found,
                reports(found)
                        .map(report -> new Change(
                                report,
                                changes.over(notReplaced(report.changes(), changes)),
                                report.original().deployment().gpus()))
                        .toList());
        return found.size();
    }

    /** Says how many of the points had a correction. */
    public static int remove(Connection connection, Collection<Point> points) throws SQLException {
        List<MergedPoint> found = TouchedPoints.find(connection, points, IS_CORRECTED).stream()
                .filter(point -> point.correction().isPresent())
                .toList();
        replace(connection, found, List.of());
        return found.size();
    }

    /** By the id of each of the points that is corrected. */
    public static Map<String, Correction> of(Connection connection, Collection<Point> points) throws SQLException {
        Map<String, Correction> corrections = new HashMap<>();
        TouchedPoints.find(connection, points, IS_CORRECTED)
                .forEach(point -> point.correction()
                        .ifPresent(made -> corrections.put(point.point().id(), made)));
        return corrections;
    }

    private static Stream<PointReport> reports(List<MergedPoint> points) {
        return points.stream().flatMap(point -> point.reports().stream());
    }

    private static void replace(Connection connection, List<MergedPoint> points, List<Change> changes)
            throws SQLException {
        Sql.keys(
                connection,
                "originals",
                "BIGINT",
                reports(points).map(report -> Sql.key(report.was())).toList());
        TouchedPoints touched = new TouchedPoints(connection).add("FROM originals");
        Sql.update(connection, "DELETE FROM store.corrections WHERE was IN (FROM originals)");
        append(connection, changes);
        try (PointWriter writer = new PointWriter(connection, Progress.NONE)) {
            writer.replace(touched.add("FROM originals"));
        }
    }

    /** Of several changes for one identity, the first counts. */
    static void append(Connection connection, List<Change> changes) throws SQLException {
        Set<String> seen = new HashSet<>();
        try (TableAppender rows = TableAppender.of(connection, "corrections")) {
            for (Change change : changes) {
                PointReport report = change.report();
                if (seen.add(report.was())) {
                    String measurement = Corrector.apply(report.original(), change.labels(), change.countedGpus())
                            .measurement();
                    String identity = report.corrected(change.labels(), change.countedGpus(), measurement)
                            .identity();
                    rows.add(
                            Sql.key(report.was()),
                            report.original().measurement(),
                            Sql.key(identity),
                            measurement,
                            StoredJson.write(change.labels().values()),
                            change.countedGpus());
                }
            }
        }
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
}
