package org.sweepscope.app.bench;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What one run took.
 *
 * @param seconds by the clock on the wall
 * @param megabytes a process's peak resident memory; 0 for work inside this JVM
 */
record Cost(double seconds, double megabytes) {
    /** Times work inside this JVM. */
    static Cost of(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return new Cost((System.nanoTime() - start) / 1e9, 0);
    }

    static Cost median(List<Cost> costs) {
        return new Cost(median(costs, Cost::seconds), median(costs, Cost::megabytes));
    }

    private static double median(List<Cost> costs, ToDoubleFunction<Cost> part) {
        return costs.stream().mapToDouble(part).sorted().toArray()[costs.size() / 2];
    }
}
