package org.sweepscope.views.chart;

import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;

/**
 * Keeps an overall front from seeming worse than a front that it contains. Its points never are, but its spline runs through other
 * neighbours, and between them it can sag behind the spline of a part.
 *
 * @param lines the fronts that are shown beside the overall ones
 */
record Envelope(Axes axes, List<Front> lines) {
    static Envelope of(Figure figure) {
        return new Envelope(figure.analysis().axes(), figure.fronts());
    }

    /** At each X, the best of the overall front's own curve and the curves of its parts. */
    DoubleUnaryOperator curve(Front overall) {
        record Stretch(double from, double to, DoubleUnaryOperator curve) {}
        DoubleUnaryOperator own = TargetValue.curve(axes, overall);
        List<Stretch> parts = partsOf(overall)
                .filter(part -> first(part) < last(part))
                .map(part -> new Stretch(first(part), last(part), TargetValue.curve(axes, part)))
                .toList();
        return x -> {
            double best = own.applyAsDouble(x);
            for (Stretch part : parts) {
                if (x >= part.from() && x <= part.to()) {
                    double y = part.curve().applyAsDouble(x);
                    best = beats(y, best) ? y : best;
                }
            }
            return best;
        };
    }

    /** The values of the lines, after those of the overall fronts that add something: a better point that no line has. */
    List<TargetValue> values(List<Front> overall, double target) {
        return Stream.concat(
                        overall.stream()
                                .map(front -> TargetValue.of(axes, front, target))
                                .filter(whole -> partsOf(whole.front())
                                        .noneMatch(part -> standsFor(TargetValue.of(axes, part, target), whole))),
                        lines.stream().map(front -> TargetValue.of(axes, front, target)))
                .toList();
    }

    private boolean standsFor(TargetValue part, TargetValue whole) {
        return Objects.equals(part.measured(), whole.measured())
                || (part.value() != null && whole.value() != null && !beats(whole.value(), part.value()));
    }

    private boolean beats(double y, double other) {
        return axes.y().better().merit(y) > axes.y().better().merit(other);
    }

    private Stream<Front> partsOf(Front overall) {
        return lines.stream()
                .filter(line ->
                        Objects.equals(line.group().dataset(), overall.group().dataset()))
                .filter(line -> line.points().stream().allMatch(sample -> holds(overall, sample)));
    }

    private static boolean holds(Front overall, Sample sample) {
        return overall.group().values().entrySet().stream()
                .allMatch(facet -> facet.getKey().of(sample.point()).equals(facet.getValue()));
    }

    private static double first(Front front) {
        return front.points().get(0).x();
    }

    private static double last(Front front) {
        return front.points().get(front.points().size() - 1).x();
    }
}
