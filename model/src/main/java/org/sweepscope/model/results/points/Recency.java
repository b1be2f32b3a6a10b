package org.sweepscope.model.results.points;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/**
 * Tells which points count when one thing was measured more than once. A point never makes its run the newest while a
 * rival on its dataset has a later date. The store relies on that to leave most points unread.
 */
public final class Recency {
    private static final Pattern RUN_NUMBER = Pattern.compile("\\d{1,18}");

    private Recency() {}

    public static List<Point> latest(List<Point> points) {
        return winners(points, Recency::measurement, Recency::newest);
    }

    public static List<Point> published(List<Point> points) {
        return winners(points, Recency::curve, Recency::newestCurve);
    }

    private static List<Point> winners(
            List<Point> points, Function<Point, List<Object>> contest, UnaryOperator<List<Point>> decide) {
        Set<Point> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (List<Point> rivals :
                points.stream().collect(Collectors.groupingBy(contest)).values()) {
            if (rivals.size() == 1) {
                kept.addAll(rivals);
            } else {
                Datasets.split(rivals, Point::dataset)
                        .values()
                        .forEach(comparable -> kept.addAll(decide.apply(comparable)));
            }
        }
        return points.stream().filter(kept::contains).toList();
    }

    private static List<Object> measurement(Point point) {
        return List.of(point.deployment(), Objects.toString(point.fingerprint(), ""), point.conc());
    }

    public static List<Object> curve(Point point) {
        return curve(point.deployment(), point.workload());
    }

    /** What the points of one curve of a benchmark have in common. */
    public static List<Object> curve(Deployment d, Workload workload) {
        if (workload instanceof Workload.Agentic) {
            return List.of(d.gpu(), d.framework(), d.precision(), d.variant());
        }
        boolean aggregated = d.topology() instanceof Topology.Aggregated;
        return List.of(
                d.gpu(),
                d.framework(),
                d.precision(),
                d.spec(),
                aggregated,
                d.offload().equals("none"),
                d.variant());
    }

    /** A run may have arrived in several imports, and import order must not cut it apart. */
    private static List<Point> newestRun(List<Point> points) {
        Set<Object> winners = newest(points).stream().map(Recency::origin).collect(Collectors.toSet());
        return points.stream().filter(point -> winners.contains(origin(point))).toList();
    }

    /**
     * The newest run, with the runs of that day which it only adds to. Upstream joins a run that is marked append-only to the
     * one before. Results do not carry the mark, but such a run keeps the image and measures no point again.
     */
    private static List<Point> newestCurve(List<Point> points) {
        List<Point> curve = new ArrayList<>(newestRun(points));
        LocalDate day = curve.get(0).run().date();
        if (day == null
                || !curve.stream().allMatch(point -> day.equals(point.run().date()))) {
            return curve;
        }
        List<Point> earlier = new ArrayList<>(points);
        earlier.removeIf(point -> !day.equals(point.run().date()));
        while (true) {
            Set<Object> taken = curve.stream().map(Recency::origin).collect(Collectors.toSet());
            earlier.removeIf(point -> taken.contains(origin(point)));
            List<Point> previous = newestRun(earlier);
            if (previous.isEmpty() || !onlyAddsTo(curve, previous)) {
                return curve;
            }
            curve.addAll(previous);
        }
    }

    private static boolean onlyAddsTo(List<Point> later, List<Point> earlier) {
        Set<List<Object>> measured = later.stream()
                .map(point -> List.<Object>of(point.deployment(), point.conc()))
                .collect(Collectors.toSet());
        Set<String> images = earlier.stream()
                .flatMap(point -> Stream.ofNullable(point.image()))
                .collect(Collectors.toSet());
        return later.stream().allMatch(point -> images.contains(point.image()))
                && earlier.stream().noneMatch(point -> measured.contains(List.of(point.deployment(), point.conc())));
    }

    /** Its id, or else its date, or else {@link Deployment#UNKNOWN}. */
    public static String name(Run run) {
        return run.id() != null ? run.id() : Objects.toString(run.date(), Deployment.UNKNOWN);
    }

    /** The point's run or, where that is unknown, its import. */
    public static Object origin(Point point) {
        String run = name(point.run());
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

    /** Whether dates and run numbers decide among the points, so that the order of their imports does not matter. */
    public static boolean ordersByRuns(List<Point> points) {
        Set<List<Object>> measured = new HashSet<>();
        return points.stream().allMatch(point -> {
            String id = Objects.toString(point.run().id(), "");
            return point.run().date() != null
                    && RUN_NUMBER.matcher(id).matches()
                    && measured.add(List.of(id, measurement(point)));
        });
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
