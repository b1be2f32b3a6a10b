package org.sweepscope.model.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.detail.PointDetail;

/** A source that seems to hold only the points of some days. It reads each benchmark once. */
final class DatedSource implements PointSource {
    private final PointSource whole;
    private final DateSpan dates;
    private final Map<Benchmark, List<Point>> read = new ConcurrentHashMap<>();

    DatedSource(PointSource whole, DateSpan dates) {
        this.whole = whole;
        this.dates = dates;
    }

    @Override
    public Map<Benchmark, Integer> benchmarks() {
        Map<Benchmark, Integer> sizes = new LinkedHashMap<>(whole.benchmarks());
        sizes.replaceAll((benchmark, size) -> points(benchmark).size());
        sizes.values().removeIf(size -> size == 0);
        return sizes;
    }

    @Override
    public List<Point> points(Benchmark benchmark) {
        return read.computeIfAbsent(
                benchmark,
                unread -> whole.points(benchmark).stream()
                        .filter(point -> dates.admits(point.run()))
                        .toList());
    }

    @Override
    public PointDetail detail(Point point) {
        return whole.detail(point);
    }

    @Override
    public List<EvalScore> evals(String model) {
        return whole.evals(model);
    }
}
