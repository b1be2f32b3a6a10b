package org.sweepscope.model.analysis.compare;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.Run;

/** One side of a comparison. */
public sealed interface Snapshot {
    /** As the user names it: a run's id, or a date. */
    String id();

    String title();

    /** The points of one benchmark that belong to it. */
    List<Point> select(List<Point> points);

    /** Likewise, and reads no others. */
    default List<Point> selectFrom(BenchmarkPoints points) {
        return points.of(selection(this));
    }

    private static PointSelection selection(Snapshot snapshot) {
        return snapshot instanceof AsOf asOf
                ? new PointSelection.PublishedOn(asOf.date())
                : new PointSelection.MeasuredBy(snapshot.id());
    }

    /** The points that one run measured. */
    record OfRun(@Override String id, @Nullable LocalDate date) implements Snapshot {
        @Override
        public String title() {
            return "Run " + id + (date == null ? "" : " (" + date + ")");
        }

        @Override
        public List<Point> select(List<Point> points) {
            return selection(this).of(points);
        }
    }

    /** What was published on a day: of each curve, the newest run up to then. */
    record AsOf(LocalDate date) implements Snapshot {
        @Override
        public String id() {
            return date.toString();
        }

        @Override
        public String title() {
            return "As of " + date;
        }

        @Override
        public List<Point> select(List<Point> points) {
            return selection(this).of(points);
        }
    }

    /** The days on which something was measured, oldest first. */
    static List<AsOf> dates(Collection<Point> points) {
        return datesOf(points.stream().map(Point::run).toList());
    }

    /** The days of these runs, oldest first. */
    static List<AsOf> datesOf(Collection<Run> runs) {
        return runs.stream()
                .flatMap(run -> Stream.ofNullable(run.date()))
                .distinct()
                .sorted()
                .map(AsOf::new)
                .toList();
    }

    /** Oldest first. */
    static List<OfRun> runs(Collection<Point> points) {
        return named(points.stream().map(Point::run).toList());
    }

    /** Those of the runs that have an id, oldest first. */
    static List<OfRun> named(Collection<Run> known) {
        Map<String, OfRun> runs = new HashMap<>();
        for (Run run : known) {
            String id = run.id();
            if (id != null) {
                runs.merge(id, new OfRun(id, run.date()), (first, next) -> first.date() == null ? next : first);
            }
        }
        return runs.values().stream()
                .sorted(Comparator.comparing((OfRun run) -> Objects.requireNonNullElse(run.date(), LocalDate.MAX))
                        .thenComparing(OfRun::id, Names.NATURAL))
                .toList();
    }

    /** A run among the points, by id or address; or else a date. */
    static Snapshot parse(String text, Collection<Point> points) {
        return parseAmong(text, points.stream().map(Point::run).toList());
    }

    /** One of the runs, by id or address; or else a date. */
    static Snapshot parseAmong(String text, Collection<Run> known) {
        String id = text.strip().replaceFirst("^https?://.*(?:/runs/|unofficialRuns?=)(\\d+).*", "$1");
        List<OfRun> runs = named(known);
        Optional<OfRun> run =
                runs.stream().filter(candidate -> candidate.id().equals(id)).findFirst();
        try {
            return run.isPresent() ? run.get() : new AsOf(LocalDate.parse(id));
        } catch (DateTimeParseException e) {
            List<String> newest = runs.subList(Math.max(0, runs.size() - 10), runs.size()).stream()
                    .map(OfRun::id)
                    .toList();
            throw new SweepscopeException(
                    "'" + text + "' is neither a run of these results nor a date such as 2026-06-14. "
                            + (runs.isEmpty()
                                    ? "They name no run: import them with --label run=NAME."
                                    : "The newest runs are " + Words.list(newest) + "."),
                    e);
        }
    }
}
