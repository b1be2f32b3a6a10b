package org.sweepscope.model.explain.steps;

import java.util.List;
import java.util.OptionalDouble;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.results.Point;

/** One concurrency as two runs measured it. */
public record PointPair(Point before, Point after) {
    public List<Point> both() {
        return List.of(before, after);
    }

    /** Empty where a side lacks the metric, or the earlier value is not positive. */
    public OptionalDouble percent(Metric metric) {
        double base = metric.of(before).orElse(0);
        OptionalDouble value = metric.of(after);
        return base > 0 && value.isPresent()
                ? OptionalDouble.of(100 * (value.getAsDouble() / base - 1))
                : OptionalDouble.empty();
    }

    /** "TP8", or "TP8 to TP4" where the sides differ. */
    public String layout() {
        String was = Facet.LAYOUT.of(before);
        String now = Facet.LAYOUT.of(after);
        return was.equals(now) ? now : was + " to " + now;
    }
}
