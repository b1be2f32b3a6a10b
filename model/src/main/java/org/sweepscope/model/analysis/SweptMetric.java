package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.sweepscope.model.results.Point;

/** What a sweep sets rather than measures. The direction is that of a target: at least so many users, at most so many GPUs. */
enum SweptMetric {
    CONCURRENCY("conc", "Concurrency", Direction.HIGHER, Point::conc),
    GPUS("gpus", "GPU count", Direction.LOWER, point -> point.deployment().gpus());

    @SuppressWarnings("ImmutableEnumChecker") // A metric does not change.
    private final Metric metric;

    SweptMetric(String id, String label, Direction better, ToDoubleFunction<Point> count) {
        metric = new Metric(id, label, "", better, point -> {
            double value = count.applyAsDouble(point);
            return value > 0 ? value : Double.NaN;
        });
    }

    Metric metric() {
        return metric;
    }

    static Optional<Metric> of(String id) {
        return Arrays.stream(values())
                .map(SweptMetric::metric)
                .filter(metric -> metric.id().equals(id))
                .findFirst();
    }
}
