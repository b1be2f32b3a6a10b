package org.sweepscope.model.explain.steps;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.noise.Noise;

/** Every metric that either side reports, at equal concurrency. */
public record PairedMetrics(List<PointPair> pairs, List<MetricChange> metrics) {
    public static final PairedMetrics NONE = new PairedMetrics(List.of(), List.of());

    /**
     * A change is empty where a side lacks the metric.
     *
     * @param byPair in the order of the pairs
     */
    public record MetricChange(Metric metric, Optional<JudgedPercent> median, List<Optional<JudgedPercent>> byPair) {}

    public static PairedMetrics of(PointPairs pairs, Noise noise) {
        Map<Metric, JudgedPercent> medians = pairs.changes(noise);
        List<Map<Metric, JudgedPercent>> byPair = pairs.all().stream()
                .map(pair -> new PointPairs(List.of(pair)).changes(noise))
                .toList();
        return new PairedMetrics(
                pairs.all(),
                pairs.metrics().stream()
                        .map(metric -> new MetricChange(
                                metric,
                                Optional.ofNullable(medians.get(metric)),
                                byPair.stream()
                                        .map(changes -> Optional.ofNullable(changes.get(metric)))
                                        .toList()))
                        .toList());
    }

    public Optional<JudgedPercent> change(Metric metric, PointPair pair) {
        return metrics.stream()
                .filter(change -> change.metric().equals(metric))
                .findFirst()
                .flatMap(change -> change.byPair().get(pairs.indexOf(pair)));
    }
}
