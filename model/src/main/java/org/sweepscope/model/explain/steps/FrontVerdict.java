package org.sweepscope.model.explain.steps;

import org.sweepscope.model.analysis.Axes;
import java.util.Comparator;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.analysis.compare.FrontChange;
import java.util.List;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import java.util.Objects;
import java.util.OptionalDouble;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.core.Words;
/**
 * What a comparison comes to for one front.
 *
 * @param curves those whose Y changed at equal concurrency, the largest change first. A curve may fall far without moving
 *     the front, where another curve leads.
 */
public record FrontVerdict(FrontChange change, Axes axes, FrontNoise noise, List<CurveShift> curves) {
    /** In percent: a curve that moved less is not worth the reader's first look. */
    private static final double NOTABLE = 5;

    private static final int CURVES_NAMED = 3;

    /** Which way the front went. A change within noise is neither. */
    public enum Outcome {
        BETTER,
        WORSE,
        NEITHER
    }

    /** The median change of a curve's points. */
    public record CurveShift(String curve, JudgedPercent change) {}

    /** Those that moved come first, by the size of their change. */
    public static List<FrontVerdict> of(RunComparison comparison, Noise noise) {
        return comparison.fronts().stream()
                .map(change -> of(comparison, change, noise))
                .sorted(Comparator.comparing((FrontVerdict each) -> each.change().unchanged())
                        .thenComparingDouble(each -> -Math.abs(each.percent().orElse(0)))
                        .thenComparing(each -> each.curves().isEmpty())
                        .thenComparing(each -> each.change().steps().isEmpty()))
                .toList();
    }

    private static FrontVerdict of(RunComparison comparison, FrontChange change, Noise noise) {
        Axes axes = comparison.analysis().axes();
        return new FrontVerdict(
                change,
                axes,
                FrontNoise.of(comparison, change, noise),
                FrontDetail.of(comparison, change, ConfigHistory.NONE, Progress.NONE).curves().stream()
                        .flatMap(curve -> curve.pairs().change(axes.y(), noise).stream()
                                .filter(shift -> Math.abs(shift.percent()) >= NOTABLE)
                                .map(shift -> new CurveShift(curve.title(), shift)))
                        .sorted(Comparator.comparingDouble(
                                shift -> -Math.abs(shift.change().percent())))
                        .toList());
    }

    /** The median change where the front moved. */
    public OptionalDouble percent() {
        return change.movedPercent(axes);
    }

    public Outcome outcome() {
        return outcome(percent().orElse(0), noise.moved());
    }

    public Outcome outcome(FrontChange.Step step) {
        return change.moved(axes).contains(step)
                ? outcome(Objects.requireNonNull(step.percent()), noise.at(step))
                : Outcome.NEITHER;
    }

    private Outcome outcome(double percent, NoiseVerdict verdict) {
        if (percent == 0 || verdict.isWithin()) {
            return Outcome.NEITHER;
        }
        return axes.y().better().merit(percent) > 0 ? Outcome.BETTER : Outcome.WORSE;
    }

    /** What to say beside the change at one X. */
    public String remark(FrontChange.Step step) {
        if (FrontChange.onlyInterpolated(axes, step)) {
            return "only the interpolation differs";
        }
        return change.moved(axes).contains(step) ? noise.at(step).words() : "no change";
    }

    /** "+12.5%", or two words where there is no such number. */
    public String figure() {
        if (percent().isPresent()) {
            return Names.percent(percent().getAsDouble());
        }
        if (change.baseline() == null || change.candidate() == null) {
            return change.baseline() == null ? "New" : "Gone";
        }
        return change.unchanged() ? "Unchanged" : change.steps().isEmpty() ? "No overlap" : "Same front";
    }

    /** Whole sentences on the front, and on the curves that changed most. */
    public String describe() {
        List<String> shifts = curves.stream()
                .map(shift -> shift.curve() + " " + Names.percent(shift.change().percent()) + " ("
                        + shift.change().noise().words() + ")")
                .toList();
        return change.summary(axes, noise.moved()) + "."
                + (shifts.isEmpty()
                        ? ""
                        : " At equal concurrency: " + Words.few(shifts, CURVES_NAMED, "curve", "curves") + ".");
    }
}
