package org.sweepscope.views.point;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.explain.Explanation.ExplainedPoint;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.views.chart.Ink;

/**
 * A point with the name and the colour that it has all over the screen.
 *
 * @param name its concurrency, and as many labels as tell it from the others: "c16 · H200"
 */
record NamedPoint(ExplainedPoint explained, String name, Ink ink) {
    static List<NamedPoint> of(List<ExplainedPoint> explained) {
        List<Point> points = explained.stream().map(ExplainedPoint::point).toList();
        List<Facet> telling = new ArrayList<>();
        for (Facet facet : Facet.values()) {
            long before = distinctNames(points, telling);
            telling.add(facet);
            if (distinctNames(points, telling) == before) {
                telling.remove(facet);
            }
        }
        boolean unique = distinctNames(points, telling) == points.size();
        return IntStream.range(0, points.size())
                .mapToObj(i -> new NamedPoint(
                        explained.get(i), name(points.get(i), telling) + (unique ? "" : " #" + (i + 1)), Ink.nth(i)))
                .toList();
    }

    private static long distinctNames(List<Point> points, List<Facet> facets) {
        return points.stream().map(point -> name(point, facets)).distinct().count();
    }

    private static String name(Point point, List<Facet> facets) {
        return Stream.concat(Stream.of("c" + point.conc()), facets.stream().map(facet -> facet.labelOf(point)))
                .collect(Collectors.joining(" · "));
    }

    /** "GB300 1P3D at concurrency 192". */
    static String title(Point point) {
        return Facet.GPU.labelOf(point) + " " + Facet.TOPOLOGY.labelOf(point) + " at concurrency " + point.conc();
    }

    /** The labels that the title leaves out. */
    static String setup(Point point) {
        return Stream.of(
                        Facet.FRAMEWORK,
                        Facet.PRECISION,
                        Facet.LAYOUT,
                        Facet.SPEC,
                        Facet.OFFLOAD,
                        Facet.VARIANT,
                        Facet.RUN)
                .filter(facet -> !facet.labelOf(point).startsWith("No "))
                .map(facet -> (facet == Facet.RUN && point.run().id() != null ? "Run " : "") + facet.labelOf(point))
                .collect(Collectors.joining(" · "));
    }

    Point point() {
        return explained.point();
    }

    PointDetail detail() {
        return explained.detail();
    }
}
