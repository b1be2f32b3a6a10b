package org.sweepscope.model.explain.steps;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;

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
                .sorted(Comparator.comparing(
                                (FrontVerdict each) -> each.change().unchanged())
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

    /** "Of 9 fronts: 2 better, 1 worse, 1 new and 5 unchanged." */
    public static String tally(List<FrontVerdict> verdicts) {
        Map<String, Long> counts = verdicts.stream()
                .collect(Collectors.groupingBy(FrontVerdict::standing, LinkedHashMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? "Neither side has a front."
                : "Of " + Words.count(verdicts.size(), "front") + ": "
                        + Words.list(counts.entrySet().stream()
                                .map(each -> each.getValue() + " " + each.getKey())
                                .toList())
                        + ".";
    }

    private String standing() {
        if (percent().isPresent()) {
            return outcome() == Outcome.NEITHER
                    ? "within noise"
                    : outcome().name().toLowerCase(Locale.ROOT);
        }
        return switch (figure()) {
            case "No overlap" -> "with no overlap";
            case "Same front" -> "unchanged";
            default -> figure().toLowerCase(Locale.ROOT);
        };
    }

    /** The median change where the front moved. */
    public OptionalDouble percent() {
        return change.movedPercent(axes);
    }

    public Outcome outcome() {
        return outcome(percent().orElse(0), noise.moved());
    }

    public Outcome outcome(FrontChange.Step step) {
        return FrontChange.moves(axes, step)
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
            return "interpolation only";
        }
        return FrontChange.moves(axes, step) ? noise.at(step).words() : "no change";
    }

    /** "+12.5%", or a word or two where there is no such number. */
    public String figure() {
        if (percent().isPresent()) {
            return Names.percent(percent().getAsDouble());
        }
        if (change.baseline() == null || change.candidate() == null) {
            return change.baseline() == null ? "New" : "Gone";
        }
        if (change.unchanged() || change.steps().isEmpty()) {
            return change.unchanged() ? "Unchanged" : "No overlap";
        }
        List<Double> reach = reach();
        return reach.isEmpty()
                ? "Same front"
                : axes.x().better().merit(reach.get(1) - reach.get(0)) > 0 ? "Longer" : "Shorter";
    }

    /** What the figure stands for: "Median of the 2 of 8 places that changed, within noise". */
    public Optional<String> extent() {
        int moved = change.moved(axes).size();
        int all = change.steps().size();
        String places = moved == all
                ? (all == 1 ? "At one place" : "Median of " + all + " places")
                : (moved == 1 ? "At 1 of %2$d places" : "Median of the %d of %d places that changed")
                        .formatted(moved, all);
        return moved == 0
                ? Optional.empty()
                : Optional.of(places + ", " + noise.moved().words());
    }

    /** Each side's best X, where they differ notably. No change at equal X shows that, since only one side gets there. */
    private List<Double> reach() {
        List<Double> best = Stream.of(change.baseline(), change.candidate())
                .flatMap(Stream::ofNullable)
                .flatMap(
                        front -> front.points().stream()
                                .map(Sample::x)
                                .max(Comparator.comparingDouble(axes.x().better()::merit))
                                .stream())
                .toList();
        return best.size() == 2
                        && !axes.followsSweep()
                        && 100 * Math.abs(best.get(1) - best.get(0)) > NOTABLE * Math.abs(best.get(0))
                ? best
                : List.of();
    }

    /** Whole sentences on the front, and on the curves that changed most. */
    public String describe() {
        List<String> shifts = curves.stream()
                .map(shift -> shift.curve() + " " + Names.percent(shift.change().percent()) + " ("
                        + shift.change().noise().words() + ")")
                .toList();
        List<Double> reach = reach();
        return change.summary(axes, noise.moved()) + "."
                + (reach.isEmpty()
                        ? ""
                        : " The best %s went from %s to %s."
                                .formatted(
                                        RankWords.inSentence(axes.x()),
                                        axes.x().format(reach.get(0)),
                                        axes.x().format(reach.get(1))))
                + (shifts.isEmpty()
                        ? ""
                        : " At equal concurrency: " + Words.few(shifts, CURVES_NAMED, "curve", "curves") + ".");
    }
}
