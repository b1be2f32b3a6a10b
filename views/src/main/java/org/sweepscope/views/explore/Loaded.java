package org.sweepscope.views.explore;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/** What was read from the database: the list of benchmarks, and the open one's points. */
record Loaded(
        Map<Benchmark, Integer> benchmarks,
        List<Point> points,
        Map<Metric, Integer> metrics,
        Prices prices,
        Evals evals) {
    static final Loaded NOTHING = new Loaded(Map.of(), List.of(), Map.of(), Prices.BUILT_IN, Evals.NONE);

    static Loaded of(Map<Benchmark, Integer> benchmarks, List<Point> points, Prices prices, Evals evals) {
        return new Loaded(benchmarks, points, count(points, prices), prices, evals);
    }

    /** The priced metrics follow the throughputs and latencies, ahead of the long tail of other names. */
    static Map<Metric, Integer> count(List<Point> points, Prices prices) {
        Map<Metric, Integer> reported = Metrics.reportedBy(points);
        Map<Metric, Integer> counts = new LinkedHashMap<>(reported);
        counts.keySet().removeIf(metric -> metric.unit().isEmpty());
        counts.putAll(Metrics.pricedFor(points, prices));
        counts.putAll(reported);
        return counts;
    }
}
