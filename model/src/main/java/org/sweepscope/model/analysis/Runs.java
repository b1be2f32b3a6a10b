package org.sweepscope.model.analysis;

import java.time.LocalDate;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/** Which runs supply the points, when one thing was measured more than once. */
public enum Runs {
    /** The newest point of each deployment, recipe and concurrency. */
    LATEST("Latest of each point"),
    /** Upstream's rule: the newest run with any point on a curve supplies all of that curve. */
    PUBLISHED("Latest whole curves"),
    ALL("All runs");

    private static final Pattern RUN_NUMBER = Pattern.compile("\\d{1,18}");

    private final String title;

    Runs(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The points that count, in their given order. All must be of one benchmark. */
    public List<Point> select(List<Point> points) {
        if (this == ALL) {
            return points;
        }
        Map<List<Object>, List<Point>> rivals =
                points.stream().collect(Collectors.groupingBy(this == LATEST ? Runs::measurement : Runs::curve));
        Set<Point> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (List<Point> group : rivals.values()) {
            if (group.size() == 1) {
                kept.addAll(group);
                continue;
            }
            for (List<Point> comparable : Datasets.split(group, Point::dataset).values()) {
                kept.addAll(this == LATEST ? newest(comparable) : newestRun(comparable));
            }
        }
        return points.stream().filter(kept::contains).toList();
    }

    private static List<Object> measurement(Point point) {
        return List.of(point.deployment(), Objects.toString(point.fingerprint(), ""), point.conc());
    }

    static List<Object> curve(Point point) {
        Deployment d = point.deployment();
        if (point.workload() instanceof Workload.Agentic) {
            return List.of(d.gpu(), d.framework(), d.precision());
        }
        boolean aggregated = d.topology() instanceof Topology.Aggregated;
        return List.of(
                d.gpu(),
                d.framework(),
                d.precision(),
                d.spec(),
                aggregated,
                d.offload().equals("none"));
    }

    /** A run may have arrived in several imports, and import order must not cut it apart. */
    private static List<Point> newestRun(List<Point> points) {
        Set<Object> winners = newest(points).stream().map(Runs::origin).collect(Collectors.toSet());
        return points.stream().filter(point -> winners.contains(origin(point))).toList();
    }

    static Object origin(Point point) {
        String run = Facet.RUN.of(point);
        return run.equals(Deployment.UNKNOWN) ? Long.valueOf(point.importOrder()) : run;
    }

    /** The points that no other is known to be newer than. */
    public static List<Point> newest(List<Point> points) {
        // Comparing pairs could go in a circle when some points lack a date or a run, and would then drop them all.
        List<Point> byDate = unbeaten(points, point -> {
            LocalDate date = point.run().date();
            return date == null ? OptionalLong.empty() : OptionalLong.of(date.toEpochDay());
        });
        List<Point> byRun = unbeaten(byDate, point -> {
            String id = point.run().id();
            return id != null && RUN_NUMBER.matcher(id).matches()
                    ? OptionalLong.of(Long.parseLong(id))
                    : OptionalLong.empty();
        });
        return unbeaten(byRun, point -> OptionalLong.of(point.importOrder()));
    }

    /** The points with the highest rank, and those with none. */
    private static List<Point> unbeaten(List<Point> points, Function<Point, OptionalLong> rank) {
        long best = points.stream()
                .flatMapToLong(point -> rank.apply(point).stream())
                .max()
                .orElse(0);
        return points.stream()
                .filter(point -> rank.apply(point).orElse(best) == best)
                .toList();
    }
}
