package org.sweepscope.views.explore;

import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/** What was read from the database: the list of benchmarks, and the open one's points. */
record Loaded(Map<Benchmark, Integer> benchmarks, List<Point> points, Map<Metric, Integer> metrics) {
    static final Loaded NOTHING = new Loaded(Map.of(), List.of(), Map.of());

    static Loaded of(Map<Benchmark, Integer> benchmarks, List<Point> points) {
        return new Loaded(benchmarks, points, Metrics.reportedBy(points));
    }
}
