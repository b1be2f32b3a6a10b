package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Recency;

/**
 * Keeps the columns {@code latest} and {@code published}. A query leaves out the points that a later date rules out,
 * which are nearly all, and {@link Recency} decides among the rest.
 */
final class NewestPoints {
    private NewestPoints() {}

    /** Decides again on each curve that one of the setups lies on. */
    static void update(Connection connection, Set<Integer> changed) throws SQLException {
        Sql.keys(connection, "changed_setups", "INTEGER", changed);
        Map<Integer, Setups.Setup> setups =
                Setups.read(connection, "curve IN (SELECT curve FROM store.setups WHERE id IN (FROM changed_setups))");
        mark(connection, "latest", PointTable.readLabels(connection, setups, mayBeLatest()), Recency::latest);
        mark(
                connection,
                "published",
                PointTable.readLabels(connection, setups, mayBePublished("true")),
                Recency::published);
    }

    private static void mark(
            Connection connection, String column, List<Point> contenders, UnaryOperator<List<Point>> rule)
            throws SQLException {
        Sql.keys(
                connection,
                "winners",
                "UUID",
                PointQueries.byBenchmark(contenders).stream()
                        .flatMap(points -> rule.apply(points).stream())
                        .map(point -> UUID.fromString(point.id()))
                        .toList());
        Sql.update(
                connection,
                "UPDATE store.points SET %1$s = NOT %1$s WHERE setup IN (FROM chosen_setups) AND %1$s <> (id IN (FROM winners))"
                        .formatted(column));
    }

    private static String mayBeLatest() {
        return contenders("true", List.of("setup", "fingerprint", "conc"), "unbeaten");
    }

    /** A condition on points, which holds for all that can be published among those that {@code admitted} holds for. */
    static String mayBePublished(String admitted) {
        return contenders(admitted, List.of("curve"), "own SEMI JOIN unbeaten USING (curve, origin)");
    }

    /** {@code unbeaten} are the points that have no date, or the last one among their rivals on their dataset. */
    private static String contenders(String admitted, List<String> rivals, String from) {
        String same = Stream.concat(rivals.stream(), Stream.of("dataset"))
                .map(column -> "own.%1$s IS NOT DISTINCT FROM last.%1$s".formatted(column))
                .collect(Collectors.joining(" AND "));
        return """
                position IN (
                    WITH own AS NOT MATERIALIZED (
                        SELECT position, origin, dataset, date, %1$s FROM store.points JOIN store.setups s ON s.id = setup
                        WHERE s.id IN (FROM chosen_setups) AND %2$s),
                    last AS (SELECT %1$s, dataset, max(date) AS day FROM own GROUP BY ALL),
                    unbeaten AS (SELECT own.* FROM own JOIN last ON %3$s WHERE date IS NULL OR date = day)
                    SELECT position FROM %4$s)""".formatted(String.join(", ", rivals), admitted, same, from);
    }
}
