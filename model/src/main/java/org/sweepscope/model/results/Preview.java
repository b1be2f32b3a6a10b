package org.sweepscope.model.results;

import org.sweepscope.model.core.Workload;

/** What labels would make of a row or a point. */
public sealed interface Preview {
    /** {@code tputPerGpu} is NaN where unknown. */
    record Usable(Deployment deployment, Workload workload, int conc, double tputPerGpu) implements Preview {}

    record Unusable(String reason) implements Preview {}

    /** The point as it is. */
    static Usable of(Point point) {
        return new Usable(
                point.deployment(),
                point.workload(),
                point.conc(),
                point.metrics().getOrDefault(Throughputs.TOTAL, Double.NaN));
    }
}
