package org.sweepscope.views.explore;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.results.Point;

/**
 * The metrics on offer, each with how many of the {@code total} points that pass the filters have it.
 *
 * @param whole the counts among all points of the chosen runs
 */
record MetricChoices(Map<Metric, Integer> counts, int total, Map<Metric, Integer> whole) {
    private static final int MAX_EXACT = 5000;

    static MetricChoices of(Analysis analysis) {
        return of(analysis, count(analysis.candidates(), analysis.view().prices()));
    }

    /** For another view of the same choice of runs. */
    MetricChoices after(Analysis analysis) {
        return of(analysis, whole);
    }

    private static MetricChoices of(Analysis analysis, Map<Metric, Integer> whole) {
        List<Point> admitted = analysis.admitted();
        // Counting every metric after each filter change is too slow for a large benchmark, so there the whole is
        // counted.
        return admitted.size() > MAX_EXACT
                        || admitted.size() == analysis.candidates().size()
                ? new MetricChoices(whole, analysis.candidates().size(), whole)
                : new MetricChoices(count(admitted, analysis.view().prices()), admitted.size(), whole);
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
        return List.copyOf(whole.keySet());
    }

    int count(Metric metric) {
        return counts.getOrDefault(metric, 0);
    }

    String share(Metric metric) {
        return String.format(Locale.ROOT, "%,d of %,d", count(metric), total);
    }

    /** One metric per quantity: in the statistic of {@code current} where points have that, else in a typical one. */
    List<Metric> quantities(Metric current) {
        Comparator<Metric> preference = Comparator.comparing((Metric metric) -> metric.equals(current))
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
        return Stream.concat(whole.keySet().stream(), Stream.of(current)).distinct();
    }
}
