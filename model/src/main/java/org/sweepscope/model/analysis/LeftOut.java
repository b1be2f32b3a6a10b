package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.core.Words;

/**
 * How many of a benchmark's points a view does not plot. Each is counted once, under the first reason that applies.
 *
 * @param superseded replaced by a newer run
 * @param beyondLimit breaking one of the view's limits
 * @param withoutLimited lacking the metric of a limit
 */
public record LeftOut(int superseded, int filtered, int withoutX, int withoutY, int beyondLimit, int withoutLimited) {
    public int withoutMetric() {
        return withoutX + withoutY;
    }

    public int total() {
        return superseded + filtered + withoutMetric() + beyondLimit + withoutLimited;
    }

    /** One phrase per reason: "12 without p90 ITL". */
    public List<String> describe(Axes axes) {
        List<String> reasons = new ArrayList<>();
        add(reasons, withoutX, "without " + axes.x().label());
        add(reasons, withoutY, "without " + axes.y().label());
        add(reasons, beyondLimit, "beyond the limit");
        add(reasons, withoutLimited, "without the limited metric");
        add(reasons, filtered, "filtered out");
        add(reasons, superseded, "replaced by newer runs");
        return reasons;
    }

    private static void add(List<String> reasons, int count, String reason) {
        if (count > 0) {
            reasons.add(Words.count(count, reason, reason));
        }
    }
}
