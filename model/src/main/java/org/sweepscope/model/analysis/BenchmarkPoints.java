package org.sweepscope.model.analysis;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;

/**
 * The points of one benchmark. Most of a large one are replaced by newer runs, so each part is read only when it is first
 * asked for, which may be slow. Safe for several threads.
 */
@Internal
public final class BenchmarkPoints {
    private final PointSource source;
    private final Benchmark benchmark;
    private final int size;
    private final Map<Runs, List<Point>> parts = new EnumMap<>(Runs.class);

    /** Those of all days, of which these are a part; null where these are they. */
    private final @Nullable BenchmarkPoints whole;

    private Map.@Nullable Entry<DateSpan, BenchmarkPoints> lastWithin;

    /** {@code size} is as {@link PointSource#benchmarks()} gives it. */
    public BenchmarkPoints(PointSource source, Benchmark benchmark, int size) {
        this(source, benchmark, size, null);
    }

    private BenchmarkPoints(PointSource source, Benchmark benchmark, int size, @Nullable BenchmarkPoints whole) {
        this.whole = whole;
        this.source = source;
        this.benchmark = benchmark;
        this.size = size;
    }

    /** Those of the points that are the benchmark's. */
    public static BenchmarkPoints among(List<Point> points, Benchmark benchmark) {
        List<Point> own = points.stream()
                .filter(point -> point.workload().equals(benchmark.workload())
                        && point.deployment().model().equals(benchmark.model()))
                .toList();
        PointSource source = new PointSource() {
            @Override
            public Map<Benchmark, Integer> benchmarks() {
                return Map.of(benchmark, own.size());
            }

            @Override
            public List<Point> points(Benchmark wanted) {
                return wanted.equals(benchmark) ? own : among(points, wanted).all();
            }
        };
        return new BenchmarkPoints(source, benchmark, own.size());
    }

    /** Those that were measured on these days, whatever days these were limited to. May be slow. */
    public synchronized BenchmarkPoints within(DateSpan dates) {
        if (whole != null) {
            return whole.within(dates);
        }
        if (dates.equals(DateSpan.ALWAYS)) {
            return this;
        }
        if (lastWithin == null || !lastWithin.getKey().equals(dates)) {
            lastWithin = Map.entry(dates, runs().stream().allMatch(dates::admits) ? this : cut(dates));
        }
        return lastWithin.getValue();
    }

    private BenchmarkPoints cut(DateSpan dates) {
        BenchmarkPoints part =
                among(all().stream().filter(point -> dates.admits(point.run())).toList(), benchmark);
        return new BenchmarkPoints(part.source, benchmark, part.size, this);
    }

    /** How many of the points that pass the filters are not among these, because they have no date. */
    long undatedLeftOut(Filters filters, DateSpan dates) {
        return whole == null || !dates.chosen()
                ? 0
                : whole.all().stream()
                        .filter(point -> point.run().date() == null && filters.admits(point))
                        .count();
    }

    /** Another benchmark of the same source. */
    BenchmarkPoints sibling(Benchmark other) {
        if (other.equals(benchmark)) {
            return this;
        }
        return whole != null ? whole.sibling(other) : among(source.points(other), other);
    }

    public Benchmark benchmark() {
        return benchmark;
    }

    /** In all runs. */
    public int size() {
        return size;
    }

    public List<Point> all() {
        return of(Runs.ALL);
    }

    /** Every deployment has a point among these. */
    public List<Point> latest() {
        return of(Runs.LATEST);
    }

    public synchronized List<Point> of(Runs runs) {
        List<Point> all = parts.get(Runs.ALL);
        return parts.computeIfAbsent(
                runs,
                unread -> all != null
                        ? runs.select(all)
                        : runs.selection()
                                .map(chosen -> source.points(benchmark, chosen))
                                .orElseGet(() -> source.points(benchmark)));
    }

    /** Read anew each time. */
    public List<Point> of(PointSelection selection) {
        return source.points(benchmark, selection);
    }

    /** Enough points to tell whether any in all runs passes the filters, and which of their values any has. */
    public List<Point> decisiveFor(Filters filters) {
        return filters.values(Facet.RUN).isEmpty() ? latest() : all();
    }

    /** Each with its number of points in all runs. */
    public Map<Deployment, Integer> deployments() {
        return source.deployments(benchmark);
    }

    public List<Run> runs() {
        return runs(Filters.NONE);
    }

    /** The runs with a point that passes the filters. A filter on the run does not apply. */
    public List<Run> runs(Filters filters) {
        return source.runs(benchmark, filters::admitsDeployment);
    }
}
