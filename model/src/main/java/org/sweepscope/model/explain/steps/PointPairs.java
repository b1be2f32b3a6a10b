package org.sweepscope.model.explain.steps;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.Median;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseEvidence;
import org.sweepscope.model.results.Point;

/** The points that two sides both measured, by layout and rising concurrency. */
public record PointPairs(List<PointPair> all) {
    /** The metric whose change makes a step. */
    public static final Metric THROUGHPUT = Metrics.byId("tput_per_gpu");

    public static final PointPairs NONE = new PointPairs(List.of());

    private static final Comparator<Point> BY_THROUGHPUT =
            Comparator.comparingDouble(point -> THROUGHPUT.of(point).orElse(0));

    /** Pairs the points with an equal deployment and concurrency. */
    static PointPairs of(List<Point> before, List<Point> after) {
        return by(point -> List.of(point.deployment(), point.conc()), before, after);
    }

    static PointPairs by(Function<Point, Object> key, List<Point> before, List<Point> after) {
        Map<Object, List<Point>> earlier = before.stream().collect(Collectors.groupingBy(key));
        return new PointPairs(after.stream().collect(Collectors.groupingBy(key)).entrySet().stream()
                .filter(same -> earlier.containsKey(same.getKey()))
                .flatMap(same -> pairs(Objects.requireNonNull(earlier.get(same.getKey())), same.getValue()))
                .sorted(Comparator.comparing(PointPair::layout, Names.NATURAL)
                        .thenComparingInt(pair -> pair.after().conc())
                        .thenComparing(pair -> pair.after().id()))
                .toList());
    }

    /** A run may try several recipes at one place. Those that both sides ran are paired, or else the best of each. */
    private static Stream<PointPair> pairs(List<Point> before, List<Point> after) {
        List<PointPair> sameRecipe = after.stream()
                .filter(point -> point.fingerprint() != null)
                .flatMap(point -> before.stream()
                        .filter(earlier -> Objects.equals(earlier.fingerprint(), point.fingerprint()))
                        .map(earlier -> new PointPair(earlier, point)))
                .toList();
        return sameRecipe.isEmpty() ? Stream.of(new PointPair(best(before), best(after))) : sameRecipe.stream();
    }

    private static Point best(List<Point> points) {
        return points.stream().max(BY_THROUGHPUT).orElseThrow();
    }

    public List<Point> before() {
        return all.stream().map(PointPair::before).toList();
    }

    public List<Point> after() {
        return all.stream().map(PointPair::after).toList();
    }

    public List<Point> points() {
        return all.stream().flatMap(pair -> pair.both().stream()).toList();
    }

    /** Every metric that a point of either side reports. */
    public List<Metric> metrics() {
        return List.copyOf(Metrics.reportedBy(points()).keySet());
    }

    /** Empty where no pair has the metric on both sides. */
    public OptionalDouble medianPercent(Metric metric) {
        return Median.of(all.stream().flatMapToDouble(pair -> pair.percent(metric).stream()));
    }

    /** The median change, judged against the noise. */
    public Optional<JudgedPercent> change(Metric metric, Noise noise) {
        return medianPercent(metric).stream()
                .mapToObj(percent -> new JudgedPercent(percent, noise.judge(metric, percent, points())))
                .findFirst();
    }

    /** Likewise, for each of the {@link #metrics} that has one. */
    public Map<Metric, JudgedPercent> changes(Noise noise) {
        NoiseEvidence evidence = noise.around(points());
        Map<Metric, JudgedPercent> changes = new LinkedHashMap<>();
        for (Metric metric : Metrics.namedBy(points())) {
            medianPercent(metric)
                    .ifPresent(percent ->
                            changes.put(metric, new JudgedPercent(percent, evidence.judge(metric, percent))));
        }
        return changes;
    }
}
