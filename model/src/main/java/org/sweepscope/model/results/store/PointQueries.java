package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.Run;

/** Reads the typed points. Nothing here parses an imported row. */
public final class PointQueries {
    private static final String OF_BENCHMARK = "model = ? AND workload = ?";
    private static final String COUNTED =
            "(SELECT setup, count(*) AS points FROM store.points GROUP BY setup) JOIN store.setups ON id = setup";

    private PointQueries() {}

    public static Map<Benchmark, Integer> benchmarks(Connection connection) throws SQLException {
        Map<Benchmark, Integer> counts = new LinkedHashMap<>();
        Sql.forEach(
                connection,
                "SELECT model, workload, isl, osl, sum(points)::INTEGER AS points FROM " + COUNTED
                        + " GROUP BY ALL ORDER BY ALL",
                row -> counts.put(
                        new Benchmark(row.getString("model"), Objects.requireNonNull(Setups.workload(row))),
                        row.getInt("points")));
        return counts;
    }

    public static List<String> models(Connection connection) throws SQLException {
        return Sql.list(
                connection,
                "SELECT DISTINCT model FROM store.setups WHERE id IN (SELECT setup FROM store.points UNION SELECT setup FROM store.evals) ORDER BY 1",
                row -> row.getString(1));
    }

    public static List<Point> points(Connection connection, Benchmark benchmark) throws SQLException {
        return PointTable.read(connection, setups(connection, benchmark), "true");
    }

    public static List<Point> points(Connection connection, Benchmark benchmark, PointSelection selection)
            throws SQLException {
        Map<Integer, Setups.Setup> setups = setups(connection, benchmark);
        if (selection instanceof PointSelection.MeasuredBy measured) {
            return selection.of(PointTable.read(connection, setups, "run = ?", measured.run()));
        }
        if (selection instanceof PointSelection.Recent recent) {
            setups.values().removeIf(setup -> !recent.deployments().test(setup.deployment()));
            return PointTable.read(
                    connection,
                    setups,
                    "position IN (SELECT position FROM store.points WHERE setup IN (FROM chosen_setups) QUALIFY"
                            + " row_number() OVER (PARTITION BY setup, conc ORDER BY date DESC NULLS LAST, position DESC) <= ?)",
                    recent.each());
        }
        if (selection instanceof PointSelection.PublishedOn published) {
            return selection.of(
                    PointTable.read(connection, setups, NewestPoints.mayBePublished("date <= $1"), published.day()));
        }
        return PointTable.read(connection, setups, selection instanceof PointSelection.Latest ? "latest" : "published");
    }

    public static Map<Deployment, Integer> deployments(Connection connection, Benchmark benchmark) throws SQLException {
        Map<Integer, Setups.Setup> setups = setups(connection, benchmark);
        Map<Deployment, Integer> counts = new HashMap<>();
        Sql.forEach(
                connection,
                "SELECT setup, points FROM " + COUNTED + " WHERE " + OF_BENCHMARK,
                row -> counts.put(
                        Objects.requireNonNull(setups.get(row.getInt(1))).deployment(), row.getInt(2)),
                benchmark.model(),
                benchmark.workload().id());
        return counts;
    }

    public static List<Run> runs(Connection connection, Benchmark benchmark, Predicate<Deployment> deployments)
            throws SQLException {
        Map<Integer, Setups.Setup> setups = setups(connection, benchmark);
        setups.values().removeIf(setup -> !deployments.test(setup.deployment()));
        Sql.keys(connection, "chosen_setups", "INTEGER", setups.keySet());
        RunCommits commits = RunCommits.stored(connection);
        return Sql.list(
                connection,
                "SELECT run, date, run_url FROM store.points WHERE setup IN (FROM chosen_setups) GROUP BY ALL ORDER BY min(position)",
                row -> commits.run(row.getString(1), row.getObject(2, LocalDate.class), row.getString(3)));
    }

    public static List<Point> withId(Connection connection, String prefix) throws SQLException {
        return PointTable.read(
                connection, Setups.read(connection, "true"), "starts_with(id::VARCHAR, lower(?))", prefix);
    }

    public static Collection<List<Point>> all(Connection connection) throws SQLException {
        return byBenchmark(PointTable.read(connection, Setups.read(connection, "true"), "true"));
    }

    static Collection<List<Point>> byBenchmark(List<Point> points) {
        return points.stream()
                .collect(Collectors.groupingBy(
                        point -> new Benchmark(point.deployment().model(), point.workload()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    private static Map<Integer, Setups.Setup> setups(Connection connection, Benchmark benchmark) throws SQLException {
        return Setups.read(
                connection,
                OF_BENCHMARK,
                benchmark.model(),
                benchmark.workload().id());
    }
}
