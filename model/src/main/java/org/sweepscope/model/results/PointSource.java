package org.sweepscope.model.results;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepscope.model.results.detail.PointDetail;

/** Where analysis gets its points. Calls may be slow. */
public interface PointSource {
    /** Each benchmark that has points, with their number. */
    Map<Benchmark, Integer> benchmarks();

    /** The benchmark's points from all runs. */
    List<Point> points(Benchmark benchmark);

    /** As many of the benchmark's points as are chosen. */
    default List<Point> points(Benchmark benchmark, PointSelection selection) {
        return selection.of(points(benchmark));
    }

    /** The benchmark's deployments, each with its number of points in all runs. */
    default Map<Deployment, Integer> deployments(Benchmark benchmark) {
        return points(benchmark).stream().collect(Collectors.toMap(Point::deployment, point -> 1, Integer::sum));
    }

    /** The runs that measured a deployment which passes the test, in the order in which they were imported. */
    default List<Run> runs(Benchmark benchmark, Predicate<Deployment> deployments) {
        return points(benchmark).stream()
                .filter(point -> deployments.test(point.deployment()))
                .map(Point::run)
                .distinct()
                .toList();
    }

    /** The requests, series and logs that came with the point. */
    default PointDetail detail(Point point) {
        return PointDetail.NONE;
    }

    /** The model's eval scores from all runs, in the order in which they were imported. */
    default List<EvalScore> evals(String model) {
        return List.of();
    }
}
