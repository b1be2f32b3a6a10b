package org.sweepscope.model.analysis.noise;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;

/**
 * A measurement and the next one of the same deployment, recipe, concurrency and image.
 *
 * @param percent by how much the two differ, against their mean
 * @param certain false where the image is unknown, and so may have changed between the two
 */
record Repeat(Point first, Point again, double percent, boolean certain) {
    /** Exports round a measurement, and two real ones hardly ever agree this far. */
    private static final MathContext SAME_DIGITS = new MathContext(5);

    /** The measurements of one thing, oldest first and without copies. */
    record Succession(List<Point> points, boolean certain) {
        Stream<Repeat> repeats(Metric metric) {
            List<Point> measured = points.stream()
                    .filter(each -> metric.of(each).orElse(0) > 0)
                    .toList();
            return IntStream.range(1, measured.size()).mapToObj(at -> {
                double was = metric.of(measured.get(at - 1)).orElseThrow();
                double is = metric.of(measured.get(at)).orElseThrow();
                return new Repeat(
                        measured.get(at - 1), measured.get(at), 200 * Math.abs(is - was) / (is + was), certain);
            });
        }
    }

    /** {@code images} has, by id, those of points that state none. */
    static List<Succession> successions(List<Point> points, Map<String, String> images) {
        Map<List<Object>, Succession> byThing = new LinkedHashMap<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Point point :
                points.stream().sorted(PointSelection.Recent.OLDEST_FIRST).toList()) {
            String image = point.image() != null ? point.image() : images.get(point.id());
            List<Object> thing = Arrays.asList(
                    point.deployment(), point.conc(), point.fingerprint(), point.dataset(), point.synthetic(), image);
            if (seen.add(List.of(thing, measurement(point)))) {
                byThing.computeIfAbsent(thing, first -> new Succession(new ArrayList<>(), image != null))
                        .points()
                        .add(point);
            }
        }
        return List.copyOf(byThing.values());
    }

    /** Equal for copies of one measurement, as when it is published again under another run. */
    private static Object measurement(Point point) {
        Double throughput = point.metrics().get("tput_per_gpu");
        return throughput == null || !Double.isFinite(throughput)
                ? point.metrics()
                : BigDecimal.valueOf(throughput).round(SAME_DIGITS).doubleValue();
    }
}
