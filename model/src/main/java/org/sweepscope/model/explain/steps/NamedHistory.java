package org.sweepscope.model.explain.steps;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;

/**
 * A history at a target, with its jumps named and the steps of its curves.
 *
 * @param threshold in percent: the smallest jump or step that counts
 */
public record NamedHistory(
        View view,
        BenchmarkPoints points,
        TargetHistory history,
        double threshold,
        CurveSteps steps,
        List<Milestone> milestones) {
    /** Reads all runs, and git where there is a checkout. */
    public static NamedHistory of(
            View view, BenchmarkPoints points, double target, double threshold, ConfigHistory configs) {
        return of(view, points, TargetHistory.of(view, points.all(), target), threshold, configs);
    }

    private static NamedHistory of(
            View view, BenchmarkPoints points, TargetHistory history, double threshold, ConfigHistory configs) {
        CurveSteps steps = CurveSteps.of(Map.of(view, points), threshold, configs);
        List<Milestone> milestones = new ArrayList<>();
        history.series().forEach((group, days) -> {
            for (int i = 1; i < days.size(); i++) {
                Milestone.between(group, days.get(i - 1), days.get(i), history.axes(), threshold, configs)
                        .ifPresent(milestones::add);
            }
        });
        return new NamedHistory(view, points, history, threshold, steps, List.copyOf(milestones));
    }

    /** The same values, with what a checkout knows of their steps. */
    public NamedHistory knowing(ConfigHistory configs) {
        return of(view, points, history, threshold, configs);
    }

    public Optional<Milestone> milestone(Group front, LocalDate day) {
        return milestones.stream()
                .filter(each -> each.front().equals(front) && each.day().date().equals(day))
                .findFirst();
    }

    /**
     * One front on one day.
     *
     * @param day null where the front did not change, since all of that day's points lack a metric
     * @param lacking how many of that day's points do
     * @param steps of its curves at equal concurrency, the worst first
     */
    public record DayEntry(
            Group front,
            LocalDate date,
            TargetHistory.@Nullable Day day,
            int lacking,
            @Nullable Milestone milestone,
            List<CurveStep> steps) {
        public @Nullable Double value() {
            return day == null ? null : day.value();
        }

        /** The best point that meets the target. */
        public Optional<Sample> best() {
            return Optional.ofNullable(day).map(TargetHistory.Day::at).map(TargetValue::measured);
        }

        /** The day's jump, its curves' steps and the points that it lacks. */
        public List<String> remarks() {
            List<String> said = new ArrayList<>();
            if (milestone != null) {
                said.add(milestone.brief());
            }
            steps.forEach(step -> said.add("step of " + step.brief()));
            if (lacking > 0) {
                said.add(Words.count(lacking, "point") + " left out");
            }
            return said;
        }

        /** Where the value comes from, or why there is none. */
        public String kind() {
            return day == null || (day.at() == null && lacking > 0) ? "without the metric" : day.kind();
        }
    }

    /** By front, and then by date. */
    public List<DayEntry> entries() {
        List<DayEntry> entries = new ArrayList<>();
        Set<Group> fronts = new LinkedHashSet<>(history.series().keySet());
        fronts.addAll(history.lacking().keySet());
        for (Group front : fronts) {
            Map<LocalDate, TargetHistory.Day> days = history.series().getOrDefault(front, List.of()).stream()
                    .collect(Collectors.toMap(TargetHistory.Day::date, day -> day));
            Map<LocalDate, Integer> lacking = history.lacking(front);
            Set<LocalDate> dates = new TreeSet<>(days.keySet());
            dates.addAll(lacking.keySet());
            dates.forEach(date -> entries.add(new DayEntry(
                    front,
                    date,
                    days.get(date),
                    lacking.getOrDefault(date, 0),
                    milestone(front, date).orElse(null),
                    steps.on(front, date))));
        }
        return entries;
    }

    /** Each front's first and last value, the best front first. */
    public List<String> conclusion() {
        Metric y = history.axes().y();
        Map<String, Double> sentences = new HashMap<>();
        history.series().forEach((front, days) -> {
            List<TargetHistory.Day> valued =
                    days.stream().filter(day -> day.value() != null).toList();
            if (!valued.isEmpty()) {
                TargetHistory.Day first = valued.get(0);
                TargetHistory.Day last = valued.get(valued.size() - 1);
                TargetHistory.Day newest = days.get(days.size() - 1);
                double now = Objects.requireNonNull(last.value());
                String course = Objects.equals(first.value(), last.value())
                        ? " had "
                        : " went from " + y.format(Objects.requireNonNull(first.value())) + " on " + first.date()
                                + " to ";
                sentences.put(
                        front.title() + course + y.format(now) + " on " + last.date()
                                + (newest.equals(last) ? "." : ", and has no value on " + newest.date() + "."),
                        -y.better().merit(now));
            }
        });
        return sentences.keySet().stream()
                .sorted(Comparator.<String, Double>comparing(sentences::get).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** All that any day's fronts were taken from. */
    public List<Point> plotted() {
        return history.series().values().stream()
                .flatMap(List::stream)
                .flatMap(day -> Stream.ofNullable(day.at()))
                .flatMap(at -> at.front().members().stream())
                .distinct()
                .map(Sample::point)
                .toList();
    }
}
