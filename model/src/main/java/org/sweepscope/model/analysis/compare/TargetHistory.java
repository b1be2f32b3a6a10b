package org.sweepscope.model.analysis.compare;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.CurveDates;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/**
 * What each group delivered at a target, day by day, as it was published.
 *
 * @param undated the points that are left out because their date is not known
 * @param lacking for each group and day, how many of its points are left out because they lack the metric of an axis
 */
public record TargetHistory(
        Axes axes,
        double target,
        Map<Group, List<Day>> series,
        long undated,
        Map<Group, SortedMap<LocalDate, Integer>> lacking) {
    public TargetHistory(Axes axes, double target, Map<Group, List<Day>> series, long undated) {
        this(axes, target, series, undated, Map.of());
    }

    /** A day on which the group was measured, or lost a curve. The value holds until the next. */
    public record Day(LocalDate date, @Nullable TargetValue at) {
        /** Null where no point met the target. */
        public @Nullable Double value() {
            return at == null ? null : at.value();
        }

        /** Whether the front had points, and none met the target or the limits. */
        public boolean missed() {
            return at != null && at.value() == null;
        }

        /** Where the value comes from, or why there is none. */
        public String kind() {
            return at == null ? "withdrawn" : at.kind().id();
        }
    }

    public static TargetHistory of(View view, List<Point> points, double target) {
        View everything = view.withRuns(Runs.ALL)
                .withFilters(view.filters().with(Facet.RUN, List.of()))
                .withBy(view.by().stream().filter(facet -> facet != Facet.RUN).toList());
        Analysis all = new Analysis(everything, points);
        Axes axes = all.axes();
        // Groups come from all days together, so that a new trace dataset starts a series of its own.
        Map<String, Group> groups = new HashMap<>();
        all.fronts()
                .forEach(front -> front.members()
                        .forEach(sample -> groups.put(sample.point().id(), front.group())));
        Map<Group, List<Day>> series = new TreeMap<>(Comparator.comparing(Group::label, Names.NATURAL));
        Map<Group, List<Sample>> before = new HashMap<>();
        List<Point> admitted =
                points.stream().filter(everything.filters()::admits).toList();
        Map<Group, SortedMap<LocalDate, Integer>> lacking =
                new TreeMap<>(Comparator.comparing(Group::label, Names.NATURAL));
        Map<String, Group> beyondLimits = new HashMap<>();
        for (Point point : admitted) {
            LocalDate date = point.run().date();
            if (date != null && !groups.containsKey(point.id())) {
                Group group = all.groupOf(new Sample(point, 0, 0), everything.by());
                if (axes.x().of(point).isEmpty() || axes.y().of(point).isEmpty()) {
                    lacking.computeIfAbsent(group, unseen -> new TreeMap<>()).merge(date, 1, Integer::sum);
                } else if (view.limits().stream()
                        .allMatch(limit -> limit.metric().of(point).isPresent())) {
                    beyondLimits.put(point.id(), group);
                }
            }
        }
        CurveDates curves = new CurveDates(points);
        for (Snapshot.AsOf day : Snapshot.dates(admitted)) {
            List<Point> current = day.select(curves.contenders(day.date()));
            Map<Group, List<Point>> published = current.stream()
                    .filter(point -> groups.containsKey(point.id()))
                    .collect(Collectors.groupingBy(point -> Objects.requireNonNull(groups.get(point.id()))));
            Set.copyOf(before.keySet()).stream()
                    .filter(group -> !published.containsKey(group))
                    .forEach(gone -> {
                        before.remove(gone);
                        boolean missed = current.stream().anyMatch(point -> gone.equals(beyondLimits.get(point.id())));
                        Front none = new Front(gone, List.of(), List.of());
                        series.computeIfAbsent(gone, unseen -> new ArrayList<>())
                                .add(new Day(day.date(), missed ? TargetValue.of(axes, none, target) : null));
                    });
            published.forEach((group, members) -> {
                Front front = new Analysis(
                                everything.withAxes(axes.x(), axes.y()).withBy(List.of()), members)
                        .fronts()
                        .get(0);
                if (!front.members().equals(before.put(group, front.members()))) {
                    series.computeIfAbsent(group, unseen -> new ArrayList<>())
                            .add(new Day(day.date(), TargetValue.of(axes, front, target)));
                }
            });
        }
        return new TargetHistory(
                axes,
                target,
                Collections.unmodifiableMap(series),
                admitted.stream().filter(point -> point.run().date() == null).count(),
                Collections.unmodifiableMap(lacking));
    }

    /** The days on which some of the group's points lack a metric, with their number. */
    public SortedMap<LocalDate, Integer> lacking(Group group) {
        return lacking.getOrDefault(group, Collections.emptySortedMap());
    }

    /** "p90 TPOT or throughput per GPU". */
    public String needs() {
        return axes.x().label() + " or " + axes.y().label();
    }

    /** A sentence on the days that lack a metric. */
    private Optional<String> lackingNotice() {
        List<LocalDate> days = lacking.values().stream()
                .flatMap(own -> own.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        if (days.isEmpty()) {
            return Optional.empty();
        }
        long points = lacking.values().stream()
                .flatMap(own -> own.values().stream())
                .mapToLong(Integer::longValue)
                .sum();
        List<String> absent = lacking.keySet().stream()
                .filter(group -> !series.containsKey(group))
                .map(Group::title)
                .toList();
        return Optional.of("Left out for want of %s: %s on %s%s."
                .formatted(
                        needs(),
                        Words.count(points, "point"),
                        days.size() <= 3
                                ? Words.list(days)
                                : "%d days from %s to %s"
                                        .formatted(days.size(), days.get(0), days.get(days.size() - 1)),
                        absent.isEmpty() ? "" : ", and so all of " + Words.few(absent, 4, "front", "fronts")));
    }

    /** Whole sentences on the axes and on what is left out, with no advice, as a figure's footer has them. */
    public List<String> facts() {
        List<String> said = new ArrayList<>(axes.notices());
        lackingNotice().ifPresent(said::add);
        if (undated > 0) {
            said.add("Left out for want of a date: " + Words.count(undated, "point") + ".");
        }
        return said;
    }

    /** Whole sentences that a reader must see. */
    public List<String> notices() {
        List<String> said = facts();
        if (undated > 0) {
            said.add(said.remove(said.size() - 1) + " Import with --label date=… to give one.");
        }
        return said;
    }
}
