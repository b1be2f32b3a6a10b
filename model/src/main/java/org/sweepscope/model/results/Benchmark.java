package org.sweepscope.model.results;

import org.sweepscope.model.core.Workload;

/** One model under one workload: the widest set of points that may share a chart. */
public record Benchmark(String model, Workload workload) {
    public static Benchmark of(Point point) {
        return new Benchmark(point.deployment().model(), point.workload());
    }
}
