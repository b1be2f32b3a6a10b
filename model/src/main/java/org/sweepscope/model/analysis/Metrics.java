package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;

/** Gives upstream's flat metric names a label, a unit and a direction. A name it does not know is plotted as it is. */
public final class Metrics {
    private Metrics() {}

    /** A metric that needs prices has the built-in ones, until a {@link View} gives it its own. */
    public static Metric byId(String id) {
        return PricedMetric.of(id)
                .map(priced -> priced.at(Prices.BUILT_IN))
                .or(() -> SweptMetric.of(id))
                .orElseGet(() -> reported(id));
    }

    static Metric priced(Metric metric, Prices prices) {
        return PricedMetric.of(metric.id()).map(priced -> priced.at(prices)).orElse(metric);
    }

    private static Metric reported(String id) {
        MetricName name = MetricName.of(id);
        return new Metric(
                id,
                name.label(),
                name.unit(),
                name.lowerIsBetter() ? Direction.LOWER : Direction.HIGHER,
                name::valueIn);
    }

    /** Whether the name is one of upstream's, even if no point at hand reports it. */
    public static boolean isStandard(String id) {
        return PricedMetric.of(id).isPresent()
                || SweptMetric.of(id).isPresent()
                || MetricName.of(id).standard();
    }

    /** A sentence, after a space, that names the standard metric nearest to a mistyped one; or nothing. */
    public static String suggestion(String id) {
        return Words.didYouMean(
                id,
                Stream.concat(MetricName.standardIds().stream(), swept().map(Metric::id))
                        .toList(),
                2);
    }

    /** The metrics that the points report, each with the number of points that have a usable value. */
    public static Map<Metric, Integer> reportedBy(Collection<Point> points) {
        return counted(namedBy(points).stream(), points);
    }

    /** The metrics for which any point has a number, usable or not. */
    public static List<Metric> namedBy(Collection<Point> points) {
        // Stored points share their sets of names, of which there are few.
        Set<Set<String>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        points.forEach(point -> seen.add(point.metrics().keySet()));
        return seen.stream()
                .flatMap(Set::stream)
                .distinct()
                .map(MetricName::of)
                .filter(MetricName::meaningful)
                .sorted(MetricName.ORDER)
                .map(name -> byId(name.id()))
                .toList();
    }

    /** The cost and per-MW metrics that the points have at these prices, counted likewise. */
    public static Map<Metric, Integer> pricedFor(Collection<Point> points, Prices prices) {
        return counted(Arrays.stream(PricedMetric.values()).map(priced -> priced.at(prices)), points);
    }

    /** Concurrency and GPU count, counted likewise. */
    public static Map<Metric, Integer> sweptIn(Collection<Point> points) {
        return counted(swept(), points);
    }

    /** Those that the points name, and the priced and swept ones, by {@link MetricGroup}. A point may have none of them. */
    public static List<Metric> listedFor(Collection<Point> points, Prices prices) {
        return Stream.of(
                        Arrays.stream(PricedMetric.values()).map(priced -> priced.at(prices)),
                        swept(),
                        namedBy(points).stream())
                .flatMap(metrics -> metrics)
                .distinct()
                .sorted(Comparator.comparing(MetricGroup::of))
                .toList();
    }

    private static Stream<Metric> swept() {
        return Arrays.stream(SweptMetric.values()).map(SweptMetric::metric);
    }

    private static Map<Metric, Integer> counted(Stream<Metric> metrics, Collection<Point> points) {
        List<Metric> all = metrics.toList();
        int[] having = new int[all.size()];
        // Point by point, so that each is fetched from memory once.
        for (Point point : points) {
            for (int i = 0; i < having.length; i++) {
                having[i] += all.get(i).of(point).isPresent() ? 1 : 0;
            }
        }
        Map<Metric, Integer> counts = new LinkedHashMap<>();
        for (int i = 0; i < having.length; i++) {
            counts.put(all.get(i), having[i]);
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** The "p90" of {@code p90_itl}; empty for a metric that is no statistic. */
    public static String statistic(Metric metric) {
        return MetricName.of(metric.id()).statistic();
    }

    /** The label that all statistics of one quantity share: "ITL". */
    public static String quantity(Metric metric) {
        return statistic(metric).isEmpty()
                ? metric.label()
                : MetricName.of(metric.id()).quantityLabel();
    }

    /** Whether the metric is an input throughput, or is computed from one. */
    public static boolean isInput(Metric metric) {
        return throughput(metric).startsWith("input_tput");
    }

    /** The id of the throughput that a priced metric is computed from; for any other metric, its own. */
    static String throughput(Metric metric) {
        return PricedMetric.of(metric.id()).map(priced -> priced.throughput).orElse(metric.id());
    }

    /** Whether the metric is proportional to the GPU's price. */
    public static boolean isCost(Metric metric) {
        return metric.unit().equals(PricedMetric.DOLLARS);
    }

    static boolean isTimePerToken(Metric metric) {
        return Set.of("itl", "tpot", "full_response_itl")
                        .contains(MetricName.of(metric.id()).quantity())
                && !statistic(metric).equals("std");
    }
}
