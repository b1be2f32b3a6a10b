package org.sweepscope.model.explain;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.signs.Readably;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Recency;

/**
 * The point of the front that beats another on both of the workload's default axes. The front is that of the latest
 * points with the same GPU and precision.
 *
 * @param evidence a sentence with both points' values
 */
public record Dominator(Point point, Metric x, Metric y, String evidence) {
    static Optional<Dominator> of(Point point, List<Point> benchmark) {
        List<Point> rivals = Stream.concat(Stream.of(point), benchmark.stream().filter(other -> competes(other, point)))
                .toList();
        Analysis analysis = new Analysis(View.of(Benchmark.of(point)), Recency.latest(rivals));
        Metric x = analysis.axes().x();
        Metric y = analysis.axes().y();
        double ownX = x.of(point).orElse(Double.NaN);
        double ownY = y.of(point).orElse(Double.NaN);
        return analysis.overallFronts().stream()
                .flatMap(front -> front.points().stream())
                .filter(best -> best.x() <= ownX && best.y() >= ownY && (best.x() < ownX || best.y() > ownY))
                .max(Comparator.comparingDouble(Sample::y))
                .map(best -> new Dominator(
                        best.point(),
                        x,
                        y,
                        "%s at concurrency %d beats it: %s per GPU against %s, at a %s of %s against %s."
                                .formatted(
                                        name(best.point(), point),
                                        best.point().conc(),
                                        y.format(best.y()),
                                        y.format(ownY),
                                        x.label().replace("Median", "median"),
                                        Readably.value(x, best.x()),
                                        Readably.value(x, ownX))));
    }

    private static boolean competes(Point other, Point point) {
        return !other.id().equals(point.id())
                && other.synthetic() == point.synthetic()
                && other.deployment().gpu().equals(point.deployment().gpu())
                && other.deployment().precision().equals(point.deployment().precision())
                && Objects.equals(other.dataset(), point.dataset());
    }

    /** By its layout, and the other labels in which it differs from the beaten point. */
    private static String name(Point best, Point beaten) {
        String labels = Stream.of(Facet.FRAMEWORK, Facet.SPEC, Facet.OFFLOAD, Facet.VARIANT, Facet.RUN)
                .filter(facet -> !facet.of(best).equals(facet.of(beaten)))
                .map(facet -> (facet == Facet.RUN ? "run " : "") + facet.labelOf(best))
                .collect(Collectors.joining(", "));
        return Facet.LAYOUT.labelOf(best) + (labels.isEmpty() ? "" : " (" + labels + ")");
    }
}
