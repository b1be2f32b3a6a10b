package org.sweepscope.model.explain.steps;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.results.Point;

/**
 * Whether the changes of a compared front are within noise.
 *
 * @param median of all places at equal X
 * @param moved of the median of those that changed
 */
public record FrontNoise(NoiseVerdict median, NoiseVerdict moved, Map<Double, NoiseVerdict> byX) {
    public static FrontNoise of(RunComparison comparison, FrontChange change, Noise noise) {
        Axes axes = comparison.analysis().axes();
        Metric y = axes.y();
        return new FrontNoise(
                noise.judge(y, change.medianPercent().orElse(0), basis(comparison, change.steps())),
                noise.judge(y, change.movedPercent(axes).orElse(0), basis(comparison, change.moved(axes))),
                change.steps().stream()
                        .collect(Collectors.toMap(
                                FrontChange.Step::x,
                                step -> noise.judge(
                                        y, Objects.requireNonNull(step.percent()), basis(comparison, List.of(step))))));
    }

    public NoiseVerdict at(FrontChange.Step step) {
        return byX.getOrDefault(step.x(), NoiseVerdict.UNKNOWN);
    }

    private static List<Point> basis(RunComparison comparison, List<FrontChange.Step> steps) {
        return steps.stream()
                .flatMap(step -> Stream.of(step.baseline(), step.candidate()))
                .flatMap(value -> value.basis().stream())
                .map(comparison::original)
                .toList();
    }
}
