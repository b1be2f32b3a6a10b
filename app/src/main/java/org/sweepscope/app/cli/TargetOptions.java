package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.TargetGap;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;
import picocli.CommandLine.Option;

/** The options that ask for each front's value at given values of X, as a picocli mixin. */
final class TargetOptions {
    @Option(
            names = "--target",
            converter = TargetText.class,
            paramLabel = "X",
            split = ",",
            description = "Give each front's value where X is no worse than this, such as 5, 5ms or 100,200,400.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "FRONT",
            description = "With --target: the front to give percentages against, such as 'B200 TP8' or b200.")
    private @Nullable String baseline;

    /** One front at one target; {@code base} is the baseline at that target. */
    record Cell(
            Analysis analysis, TargetValue value, @Nullable TargetValue base, Noise noise) {
        TargetGap gap() {
            return TargetGap.of(noise, analysis.axes().y(), value, base);
        }

        TargetGap measuredGap() {
            return TargetGap.measured(noise, analysis.axes().y(), value, base);
        }

        @Nullable
        String baseline() {
            return base == null ? null : base.front().group().title();
        }

        <T> @Nullable T measured(Function<Sample, T> part) {
            return value.measured() == null ? null : part.apply(value.measured());
        }
    }

    boolean given() {
        return !targets.isEmpty();
    }

    static void requireOneX(List<Analysis> analyses) {
        List<String> xs =
                analyses.stream().map(each -> each.axes().x().id()).distinct().toList();
        if (xs.size() > 1) {
            throw new SweepscopeException("--target needs one X axis, but these results default to " + Words.list(xs)
                    + ". Choose with --x, or with --model and --workload.");
        }
    }

    /** By benchmark, then target, then front. */
    List<Cell> cells(List<Analysis> analyses, ConfigHistory history) {
        if (!given()) {
            if (baseline != null) {
                throw new SweepscopeException("--baseline needs --target.");
            }
            return List.of();
        }
        requireOneX(analyses);
        List<Cell> cells = new ArrayList<>();
        for (Analysis analysis : analyses) {
            Axes axes = analysis.axes();
            Noise noise = history.noise(analysis.points());
            for (String text : targets) {
                double target = axes.x().parse(text);
                TargetValue base = analysis.baselineAt(baseline, target);
                Stream.concat(
                                analysis.fronts().stream(),
                                Stream.ofNullable(base).map(TargetValue::front))
                        .distinct()
                        .forEach(front ->
                                cells.add(new Cell(analysis, TargetValue.of(axes, front, target), base, noise)));
            }
        }
        if (baseline != null && !cells.isEmpty() && cells.stream().allMatch(cell -> cell.base() == null)) {
            List<String> names = cells.stream()
                    .map(cell -> "'" + cell.value().front().group().label() + "'")
                    .distinct()
                    .toList();
            throw new SweepscopeException("No front is named '" + baseline + "'. There are " + Words.list(names) + ".");
        }
        return cells;
    }
}
