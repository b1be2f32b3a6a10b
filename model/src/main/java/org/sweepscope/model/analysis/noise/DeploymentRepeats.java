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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;

/** What one deployment measured more than once. Safe for several threads. */
final class DeploymentRepeats {
    /** Exports round a measurement, and two real ones hardly ever agree this far. */
    private static final MathContext SAME_DIGITS = new MathContext(5);

    /** The measurements of one thing, oldest first and without copies. */
    private record Succession(List<Point> points, Set<Object> seen, boolean certain) {}

    private final Map<List<Object>, Succession> byThing = new LinkedHashMap<>();
    private final Map<Metric, List<Repeat>> byMetric = new ConcurrentHashMap<>();

    private DeploymentRepeats(List<Point> points, Map<String, String> images) {
        for (Point point :
                points.stream().sorted(PointSelection.Recent.OLDEST_FIRST).toList()) {
            String image = point.image() != null ? point.image() : images.get(point.id());
            Succession succession = byThing.computeIfAbsent(
                    Arrays.asList(point.conc(), point.fingerprint(), point.dataset(), point.synthetic(), image),
                    first -> new Succession(new ArrayList<>(), new HashSet<>(), image != null));
            if (succession.seen().add(measurement(point))) {
                succession.points().add(point);
            }
        }
    }

    /** {@code images} has, by id, those of points that state none. */
    static Map<Deployment, DeploymentRepeats> of(List<Point> points, Map<String, String> images) {
        return points.stream()
                .collect(Collectors.groupingBy(
                        Point::deployment,
                        Collectors.collectingAndThen(Collectors.toList(), own -> new DeploymentRepeats(own, images))));
    }

    /** Equal for copies of one measurement, as when it is published again under another run. */
    private static Object measurement(Point point) {
        Double throughput = point.metrics().get("tput_per_gpu");
        return throughput == null || !Double.isFinite(throughput)
                ? point.metrics()
                : BigDecimal.valueOf(throughput).round(SAME_DIGITS).doubleValue();
    }

    List<Repeat> in(Metric metric) {
        return byMetric.computeIfAbsent(metric, this::find);
    }

    private List<Repeat> find(Metric metric) {
        List<Repeat> repeats = new ArrayList<>();
        for (Succession succession : byThing.values()) {
            Point earlier = null;
            double was = 0;
            for (Point point : succession.points()) {
                double is = metric.of(point).orElse(0);
                if (is > 0) {
                    if (earlier != null) {
                        repeats.add(new Repeat(
                                earlier, point, 200 * Math.abs(is - was) / (is + was), succession.certain()));
                    }
                    earlier = point;
                    was = is;
                }
            }
        }
        return repeats;
    }
}
