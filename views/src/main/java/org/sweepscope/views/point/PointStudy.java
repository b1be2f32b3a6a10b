package org.sweepscope.views.point;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.signs.PointSweep;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.Explanation;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;

/** All that the screen shows, made off the JavaFX thread. */
record PointStudy(
        Explanation explanation,
        List<NamedPoint> points,
        DiagramPage sweep,
        DiagramPage requests,
        DiagramPage series,
        List<BenchmarkPoints> results) {

    /** Takes the points as the source now has them. Empty if all of them have gone, as when their import was removed. */
    static Optional<PointStudy> of(List<Point> wanted, PointSource source, ConfigHistory history, Progress progress) {
        List<Point> points = wanted.stream()
                .flatMap(point -> source.points(Benchmark.of(point)).stream()
                        .filter(now -> now.id().equals(point.id()))
                        .limit(1))
                .toList();
        if (points.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(of(Explanation.of(points, source, history, progress), source));
    }

    static PointStudy of(Explanation explanation, PointSource source) {
        List<NamedPoint> named = NamedPoint.of(explanation.points());
        Map<Benchmark, Integer> sizes = source.benchmarks();
        return new PointStudy(
                explanation,
                named,
                SweepDiagrams.of(named, rivalSweep(named, source)),
                RequestDiagrams.of(named),
                SeriesDiagram.of(named),
                named.stream()
                        .map(point -> Benchmark.of(point.point()))
                        .distinct()
                        .map(benchmark -> new BenchmarkPoints(source, benchmark, sizes.getOrDefault(benchmark, 0)))
                        .toList());
    }

    /** The sweep of the point that beats a single one. It often holds the concurrencies below the cliff. */
    private static List<Point> rivalSweep(List<NamedPoint> points, PointSource source) {
        return points.get(0)
                .explained()
                .dominator()
                .filter(best -> points.size() == 1)
                .map(best -> PointSweep.of(best.point(), source.points(Benchmark.of(best.point()))))
                .orElse(List.of());
    }

    List<String> names() {
        return points.stream().map(NamedPoint::name).toList();
    }
}
