package org.sweepscope.views.explore;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.MetricGroup;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.results.Point;

/**
 * The metrics on offer, by group, each with how many of the {@code total} points that pass the filters have it.
 *
 * @param having the places of the candidates that have each metric, from which a filter's counts follow without reading a point
 */
record MetricChoices(Map<Metric, Integer> counts, int total, Map<Metric, BitSet> having) {
    static MetricChoices of(Analysis analysis) {
        List<Point> points = analysis.candidates();
        List<Metric> metrics = Metrics.listedFor(points, analysis.view().prices());
        Map<Metric, BitSet> having = new LinkedHashMap<>();
        metrics.forEach(metric -> having.put(metric, new BitSet(points.size())));
        List<BitSet> places = List.copyOf(having.values());
        // Point by point, so that each is fetched from memory once.
        for (int place = 0; place < points.size(); place++) {
            Point point = points.get(place);
            for (int i = 0; i < metrics.size(); i++) {
                if (metrics.get(i).of(point).isPresent()) {
                    places.get(i).set(place);
                }
            }
        }
        having.values().removeIf(BitSet::isEmpty);
        return of(analysis, having);
    }

    /** For another view of the same runs and dates, at the same prices. */
    MetricChoices after(Analysis analysis) {
        return of(analysis, having);
    }

    private static MetricChoices of(Analysis analysis, Map<Metric, BitSet> having) {
        BitSet admitted = analysis.admittedPlaces();
        Map<Metric, Integer> counts = new LinkedHashMap<>();
        having.forEach((metric, places) -> {
            BitSet both = (BitSet) places.clone();
            both.and(admitted);
            counts.put(metric, both.cardinality());
        });
        return new MetricChoices(counts, admitted.cardinality(), having);
    }

    /** The swept and priced metrics follow the throughputs and latencies, ahead of the long tail of other names. */
    static Map<Metric, Integer> count(List<Point> points, Prices prices) {
        Map<Metric, Integer> reported = Metrics.reportedBy(points);
        Map<Metric, Integer> counts = new LinkedHashMap<>(reported);
        counts.keySet().removeIf(metric -> metric.unit().isEmpty());
        counts.putAll(Metrics.sweptIn(points));
        counts.putAll(Metrics.pricedFor(points, prices));
        counts.putAll(reported);
        return counts;
    }

    List<Metric> offered() {
        return List.copyOf(counts.keySet());
    }

    int count(Metric metric) {
        return counts.getOrDefault(metric, 0);
    }

    String share(Metric metric) {
        return String.format(Locale.ROOT, "%,d of %,d", count(metric), total);
    }

    /** One metric per quantity: in the statistic of {@code current} where points have that, else in a typical one. */
    List<Metric> quantities(Metric current) {
        return quantities(current, true);
    }

    /** Without {@code keep}, the current metric's own quantity is chosen for in the same way. */
    List<Metric> quantities(Metric current, boolean keep) {
        Comparator<Metric> preference = Comparator.comparing((Metric metric) -> keep && metric.equals(current))
                .thenComparing(
                        metric -> count(metric) > 0 && Metrics.statistic(metric).equals(Metrics.statistic(current)))
                .thenComparingInt(this::count)
                .thenComparing(metric -> Metrics.statistic(metric).equals("p90"))
                .thenComparing(metric -> Metrics.statistic(metric).equals("median"));
        Map<String, Metric> best = new LinkedHashMap<>();
        including(current)
                .forEachOrdered(
                        metric -> best.merge(Metrics.quantity(metric), metric, BinaryOperator.maxBy(preference)));
        return List.copyOf(best.values());
    }

    List<Metric> statistics(Metric current) {
        return including(current)
                .filter(metric -> Metrics.quantity(metric).equals(Metrics.quantity(current)))
                .toList();
    }

    private Stream<Metric> including(Metric current) {
        return Stream.concat(counts.keySet().stream(), Stream.of(current))
                .distinct()
                .sorted(Comparator.comparing(MetricGroup::of));
    }
}
