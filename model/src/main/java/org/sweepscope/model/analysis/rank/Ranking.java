package org.sweepscope.model.analysis.rank;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.noise.TargetGap;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;

/**
 * The fronts of one view by their value at a target. {@code docs/rank.md} has the method.
 *
 * @param users how many the fleets serve at once, or null
 * @param placings best first; trace datasets are not comparable, so each has an order of its own
 */
public record Ranking(
        Analysis analysis, double target, @Nullable Integer users, List<Placing> placings, List<Unranked> unranked) {
    /** Fleets are priced from the view's table. May be slow, as the noise is read. */
    public static Ranking of(Analysis analysis, double target, @Nullable Integer users, Noise noise) {
        Axes axes = analysis.axes();
        if (axes.followsSweep()) {
            throw new SweepscopeException(
                    "A ranking needs a target to meet, and the concurrency is none. Put a latency or the"
                            + " interactivity on the X axis.");
        }
        if (users != null && users < 1) {
            throw new SweepscopeException("A fleet serves at least 1 user, not " + users + ".");
        }
        Map<String, List<TargetValue>> byDataset = new TreeMap<>();
        List<Unranked> unranked = new ArrayList<>();
        for (Front front : analysis.fronts()) {
            TargetValue at = TargetValue.of(axes, front, target);
            if (at.value() == null) {
                unranked.add(Unranked.missing(front, axes.x()));
            } else {
                byDataset
                        .computeIfAbsent(Objects.toString(front.group().dataset(), ""), name -> new ArrayList<>())
                        .add(at);
            }
        }
        unranked.addAll(Unranked.withoutFront(analysis));
        List<Placing> placings = new ArrayList<>();
        for (List<TargetValue> rivals : byDataset.values()) {
            rivals.sort(Comparator.comparingDouble(at -> -axes.y().better().merit(value(at))));
            for (int i = 0; i < rivals.size(); i++) {
                TargetValue at = rivals.get(i);
                List<TargetValue> behind = rivals.subList(i + 1, rivals.size());
                Point winner = Objects.requireNonNull(at.measured()).point();
                placings.add(new Placing(
                        i + 1,
                        at,
                        behind.isEmpty() ? null : lead(at, behind.get(0), axes.y(), noise),
                        flip(at, behind, analysis),
                        users == null
                                ? null
                                : Fleet.of(winner, users, analysis.view().prices())
                                        .orElse(null)));
            }
        }
        return new Ranking(analysis, target, users, List.copyOf(placings), List.copyOf(unranked));
    }

    private static double value(TargetValue at) {
        return Objects.requireNonNull(at.value());
    }

    private static Placing.Lead lead(TargetValue at, TargetValue next, Metric y, Noise noise) {
        TargetGap gap = TargetGap.of(noise, y, at, next);
        return new Placing.Lead(
                next.front().group(),
                Objects.requireNonNullElse(gap.percent(), 0.0),
                Objects.requireNonNullElse(gap.noise(), NoiseVerdict.UNKNOWN),
                merits(at, y).getMin() < merits(next, y).getMax());
    }

    private static DoubleSummaryStatistics merits(TargetValue at, Metric y) {
        return at.basis().stream()
                .mapToDouble(sample -> y.better().merit(sample.y()))
                .summaryStatistics();
    }

    /** A cost is proportional to the GPU's price, and so is its interpolation, unless the price also decides which points count. */
    private static Placing.@Nullable Flip flip(TargetValue at, List<TargetValue> behind, Analysis analysis) {
        View view = analysis.view();
        Set<String> own = gpus(at);
        if (!Metrics.isCost(analysis.axes().y())
                || Metrics.isCost(analysis.axes().x())
                || view.limits().stream().map(Limit::metric).anyMatch(Metrics::isCost)
                || own.size() > 1) {
            return null;
        }
        String gpu = own.iterator().next();
        double now = view.prices().dollarsPerHour(gpu);
        return behind.stream()
                .filter(rival -> value(at) > 0 && !gpus(rival).contains(gpu))
                .findFirst()
                .map(rival -> new Placing.Flip(
                        gpu, now, now * value(rival) / value(at), rival.front().group()))
                .orElse(null);
    }

    private static Set<String> gpus(TargetValue at) {
        return at.front().points().stream()
                .map(sample -> sample.point().deployment().gpu())
                .collect(Collectors.toSet());
    }

    /** The first of each trace dataset. */
    public List<Placing> leaders() {
        return placings.stream().filter(placing -> placing.rank() == 1).toList();
    }

    /** By how many days the points under a value are older than the newest under any. Empty where they have no date. */
    public Optional<Long> daysBehind(Placing placing) {
        return placing.date()
                .flatMap(date -> placings.stream()
                        .flatMap(each -> each.date().stream())
                        .max(Comparator.naturalOrder())
                        .map(newest -> ChronoUnit.DAYS.between(date, newest)));
    }

    /** "Median interactivity ≥ 50 tok/s/user". */
    public Limit goal() {
        return Limit.noWorseThan(analysis.axes().x(), target);
    }
}
