package org.sweepscope.model.explain.steps;

import static org.sweepscope.model.explain.steps.PointPairs.THROUGHPUT;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;

/** The steps of the results. Of a view, the benchmark, the filters and the limits apply. */
public final class CurveSteps {
    public static final double DEFAULT_THRESHOLD = 10;

    /** In percent: a run may stay this far below the old level, or half of a smaller loss, and count as a recovery. */
    private static final double RECOVERY_MARGIN = 5;

    private final double threshold;
    private final List<CurveStep> steps = new ArrayList<>();
    private int compared;
    private int unpaired;
    private int unplaced;
    private boolean synthetic;

    private CurveSteps(double threshold) {
        this.threshold = threshold;
    }

    /** {@code threshold} is the smallest change that counts, in percent and either way. The history serves only to tell repeats of one image. */
    public static CurveSteps of(Map<View, BenchmarkPoints> views, double threshold, ConfigHistory history) {
        if (!Double.isFinite(threshold) || threshold < 0) {
            throw new SweepscopeException(
                    "The threshold is " + threshold + ". Give a percentage of 0 or more, such as 10.");
        }
        CurveSteps found = new CurveSteps(threshold);
        views.forEach((view, points) -> found.search(view, points.all(), history));
        found.steps.sort(Comparator.comparingDouble(CurveStep::percent).thenComparing(CurveStep::title));
        return found;
    }

    private void search(View view, List<Point> points, ConfigHistory history) {
        Filters filters = view.filters().with(Facet.RUN, List.of());
        Noise noise = Noise.of(points).withImages(history::images);
        List<Point> admitted = points.stream().filter(filters::admits).toList();
        synthetic |= admitted.stream().anyMatch(Point::synthetic);
        for (List<Point> curve : CurveRuns.curves(admitted)) {
            CurveRuns ordered = CurveRuns.of(curve);
            List<List<Point>> runs = ordered.runs();
            unplaced += ordered.unplaced();
            for (int next = 1; next < runs.size(); next++) {
                PointPairs shared = withPrevious(runs, next);
                unpaired += shared.all().isEmpty() ? 1 : 0;
                PointPairs pairs = new PointPairs(shared.all().stream()
                        .filter(pair -> withinLimits(view, pair))
                        .toList());
                OptionalDouble change = pairs.medianPercent(THROUGHPUT);
                if (change.isEmpty()) {
                    continue;
                }
                compared++;
                double percent = change.getAsDouble();
                if (percent != 0 && Math.abs(percent) >= threshold) {
                    List<List<Point>> later = runs.subList(next + 1, runs.size());
                    steps.add(new CurveStep(
                            pairs,
                            pairs.change(THROUGHPUT, noise).orElseThrow(),
                            noise,
                            percent < 0 ? recovery(pairs, percent, later) : null));
                }
            }
        }
    }

    /**
     * A run of other layouts in between must not hide a step, so it is passed over. An earlier run that was compared with one
     * of those is no baseline, or its step would be told twice.
     */
    private static PointPairs withPrevious(List<List<Point>> runs, int next) {
        for (int previous = next - 1; previous >= 0; previous--) {
            List<Point> earlier = runs.get(previous);
            PointPairs pairs = comparable(earlier, runs.get(next));
            if (!pairs.all().isEmpty()) {
                boolean superseded = runs.subList(previous + 1, next).stream()
                        .anyMatch(between -> !comparable(earlier, between).all().isEmpty());
                return superseded ? PointPairs.NONE : pairs;
            }
        }
        return PointPairs.NONE;
    }

    private static PointPairs comparable(List<Point> before, List<Point> after) {
        return new PointPairs(PointPairs.of(before, after).all().stream()
                .filter(pair -> pair.percent(THROUGHPUT).isPresent())
                .toList());
    }

    /** One side is enough, since a loss often takes a point past the limit. */
    private static boolean withinLimits(View view, PointPair pair) {
        return pair.both().stream().anyMatch(point -> view.limits().stream().allMatch(limit -> limit.admits(point)));
    }

    private static @Nullable PointPairs recovery(PointPairs lost, double percent, List<List<Point>> later) {
        double enough = Math.max(-RECOVERY_MARGIN, percent / 2);
        for (List<Point> run : later) {
            PointPairs again = PointPairs.of(lost.before(), run);
            // The loss is taken on the same points, or a rerun of the unharmed ones alone would pass.
            boolean wereHit = PointPairs.of(again.before(), lost.after())
                            .medianPercent(THROUGHPUT)
                            .orElse(0)
                    < enough;
            if (wereHit && again.medianPercent(THROUGHPUT).orElse(percent) >= enough) {
                return again;
            }
        }
        return null;
    }

    /** The worst first. */
    public List<CurveStep> all() {
        return List.copyOf(steps);
    }

    /** Those that changed this front on this day. */
    public List<CurveStep> on(Group front, LocalDate day) {
        return steps.stream()
                .filter(step -> day.equals(step.after().date()) && step.isOn(front))
                .toList();
    }

    /** "3 losses and 5 gains of 10% or more in throughput per GPU, among 40 pairs of runs." */
    public String summary() {
        if (compared == 0) {
            return "No two runs of a curve measured the same layout and concurrency, so no step can be told.";
        }
        long losses = steps.stream().filter(step -> step.percent() < 0).count();
        return "%s and %s of %s%% or more in throughput per GPU, among %s of runs."
                .formatted(
                        Words.count(losses, "loss", "losses"),
                        Words.count(steps.size() - losses, "gain"),
                        Names.exact(threshold),
                        Words.count(compared, "pair"));
    }

    /** Whole sentences that a reader must see. */
    public List<String> notices() {
        return Stream.of(
                        synthetic ? "Synthetic data: these points were not measured." : "",
                        unpaired == 0
                                ? ""
                                : "Not compared, because the run before has no throughput at the same layout and concurrency: "
                                        + Words.count(unpaired, "run") + ".",
                        unplaced == 0
                                ? ""
                                : "Left out for want of a date: " + Words.count(unplaced, "point")
                                        + ". Import with --label date=… to give one.")
                .filter(notice -> !notice.isEmpty())
                .toList();
    }
}
