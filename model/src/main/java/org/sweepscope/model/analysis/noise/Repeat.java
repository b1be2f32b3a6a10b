package org.sweepscope.model.analysis.noise;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** {@code images} has, by id, those of points that state none. */
    static List<Repeat> among(List<Point> points, Map<String, String> images, Metric metric) {
        List<Repeat> repeats = new ArrayList<>();
        Map<List<Object>, Point> last = new HashMap<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Point point : points.stream()
                .filter(each -> metric.of(each).orElse(0) > 0)
                .sorted(PointSelection.Recent.OLDEST_FIRST)
                .toList()) {
            String image = point.image() != null ? point.image() : images.get(point.id());
            List<Object> thing = Arrays.asList(
                    point.deployment(), point.conc(), point.fingerprint(), point.dataset(), point.synthetic(), image);
            Point before = seen.add(List.of(thing, measurement(point))) ? last.put(thing, point) : null;
            if (before != null) {
                double was = metric.of(before).orElseThrow();
                double is = metric.of(point).orElseThrow();
                repeats.add(new Repeat(before, point, 200 * Math.abs(is - was) / (is + was), image != null));
            }
        }
        return repeats;
    }

    /** Equal for copies of one measurement, as when it is published again under another run. */
    private static Object measurement(Point point) {
        Double throughput = point.metrics().get("tput_per_gpu");
        return throughput == null || !Double.isFinite(throughput)
                ? point.metrics()
                : BigDecimal.valueOf(throughput).round(SAME_DIGITS).doubleValue();
    }
}
