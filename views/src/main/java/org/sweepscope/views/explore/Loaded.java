package org.sweepscope.views.explore;

import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;

/** What was read from the database: the list of benchmarks, and the open one's points. */
record Loaded(
        Map<Benchmark, Integer> benchmarks, BenchmarkPoints points, Filters firstFilters, Prices prices, Evals evals) {
    static final Loaded NOTHING = new Loaded(
            Map.of(),
            BenchmarkPoints.among(List.of(), new Benchmark("", Workload.AGENTIC)),
            Filters.NONE,
            Prices.BUILT_IN,
            Evals.NONE);
}
