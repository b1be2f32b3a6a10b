package org.sweepscope.model.results;

import java.util.List;
import java.util.Map;

/** Where analysis gets its points. Calls may be slow. */
public interface PointSource {
    /** Each benchmark that has points, with their number. */
    Map<Benchmark, Integer> benchmarks();

    /** The benchmark's points from all runs. */
    List<Point> points(Benchmark benchmark);

    /** The model's eval scores from all runs, in the order in which they were imported. */
    default List<EvalScore> evals(String model) {
        return List.of();
    }
}
