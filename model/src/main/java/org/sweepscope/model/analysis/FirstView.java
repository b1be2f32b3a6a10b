package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/** What to show before the user has chosen anything. */
public final class FirstView {
    /** About as many fronts as one chart can tell apart. */
    public static final int MAX_FRONTS = 12;

    /** By model, with the agentic workload first. */
    public static final Comparator<Benchmark> ORDER = Comparator.comparing(Benchmark::model, Names.NATURAL)
            .thenComparing(benchmark -> !(benchmark.workload() instanceof Workload.Agentic))
            .thenComparing(benchmark -> benchmark.workload().id(), Names.NATURAL);

    private static final int POINTS_FOR_A_CURVE = 5;

    /** Benchmarks with their numbers of points, the one to show last. */
    private static final Comparator<Map.Entry<Benchmark, Integer>> PREFERRED = Comparator.comparing(
                    (Map.Entry<Benchmark, Integer> entry) -> entry.getKey().workload() instanceof Workload.Agentic
                            && entry.getValue() >= POINTS_FOR_A_CURVE)
            .thenComparing(Map.Entry.comparingByValue())
            .thenComparing(Map.Entry.comparingByKey(ORDER.reversed()));

    private FirstView() {}

    /** The benchmark with most points, preferring an agentic one that has enough for a curve. */
    public static Optional<Benchmark> benchmark(Map<Benchmark, Integer> sizes) {
        return sizes.entrySet().stream().max(PREFERRED).map(Map.Entry::getKey);
    }

    /** Of views of different benchmarks, the first in that order that plots a point, or else the first given. Reads no more. */
    public static Optional<Analysis> among(Map<View, BenchmarkPoints> views) {
        return views.entrySet().stream()
                .sorted(Comparator.comparing(
                        view -> Map.entry(
                                view.getKey().benchmark(), view.getValue().size()),
                        PREFERRED.reversed()))
                .map(view -> Analysis.of(view.getKey(), view.getValue()))
                .filter(analysis -> !analysis.samples().isEmpty())
                .findFirst()
                .or(() ->
                        views.entrySet().stream().findFirst().map(view -> Analysis.of(view.getKey(), view.getValue())));
    }

    /** Only the precision with most points, where there are several. */
    public static Filters filters(List<Point> points) {
        return commonest(Filters.NONE.counts(Facet.PRECISION, points));
    }

    /** As {@link #filters(List)} for the points of all runs, which it does not read. */
    public static Filters filtersOf(BenchmarkPoints points) {
        Map<String, Integer> precisions = new TreeMap<>(Names.NATURAL);
        if (!filters(points.latest()).equals(Filters.NONE)) {
            points.deployments()
                    .forEach((deployment, count) -> precisions.merge(deployment.precision(), count, Integer::sum));
        }
        return commonest(precisions);
    }

    private static Filters commonest(Map<String, Integer> precisions) {
        if (precisions.size() < 2) {
            return Filters.NONE;
        }
        String commonest = Collections.max(precisions.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        return Filters.NONE.with(Facet.PRECISION, Set.of(commonest));
    }

    /**
     * The fronts, most telling first: those that reach their GPU's overall front lead. GPUs take turns, so that one
     * with many topologies cannot crowd out another.
     */
    public static List<Front> ranked(Analysis analysis) {
        record Entry(Front front, long reach, int turn) {}
        List<Entry> byReach = analysis.fronts().stream()
                .map(front -> new Entry(front, reach(analysis, front), 0))
                .sorted(Comparator.comparingLong(Entry::reach)
                        .thenComparingInt(entry -> entry.front().points().size())
                        .reversed())
                .toList();
        Map<String, Integer> turns = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : byReach) {
            String gpu = entry.front().group().values().getOrDefault(Facet.GPU, "");
            entries.add(new Entry(entry.front(), entry.reach(), turns.merge(gpu, 1, Integer::sum)));
        }
        entries.sort(Comparator.comparing((Entry entry) -> entry.reach() == 0).thenComparingInt(Entry::turn));
        return entries.stream().map(Entry::front).toList();
    }

    private static long reach(Analysis analysis, Front front) {
        return front.points().stream()
                .map(analysis::standing)
                .filter(standing -> standing == Analysis.Standing.OVERALL || standing == Analysis.Standing.GPU)
                .count();
    }
}
