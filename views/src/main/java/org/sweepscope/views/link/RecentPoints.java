package org.sweepscope.views.link;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.detail.PointDetail;

/** Keeps the last few benchmarks in memory, so that an edit of the draft needs no query. */
final class RecentPoints implements PointSource {
    private static final int KEPT = 3;

    private final PointSource source;
    private final Map<Benchmark, List<Point>> recent = new LinkedHashMap<>();
    private @Nullable Map<Benchmark, Integer> benchmarks;

    RecentPoints(PointSource source) {
        this.source = source;
    }

    @Override
    public synchronized Map<Benchmark, Integer> benchmarks() {
        if (benchmarks == null) {
            try {
                benchmarks = source.benchmarks();
            } catch (SweepscopeException unreadable) {
                // Explore has said so; another dialog for each row that is selected would add nothing.
                benchmarks = Map.of();
            }
        }
        return benchmarks;
    }

    @Override
    public synchronized List<Point> points(Benchmark benchmark) {
        if (!benchmarks().containsKey(benchmark)) {
            return List.of();
        }
        List<Point> points = Objects.requireNonNullElseGet(recent.remove(benchmark), () -> source.points(benchmark));
        recent.put(benchmark, points);
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return points;
    }

    @Override
    public PointDetail detail(Point point) {
        return source.detail(point);
    }

    @Override
    public List<EvalScore> evals(String model) {
        return source.evals(model);
    }
}
