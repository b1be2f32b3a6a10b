package org.sweepscope.model.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.signs.PointSweep;
import org.sweepscope.model.analysis.signs.Signs;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.detail.PointDetail;

/**
 * Why one or several points are where they are, and what sets them apart.
 *
 * @param points in the order in which they were given
 * @param metrics every metric that any of the points has, in the order of lists
 * @param differences none for a single point
 * @param notices sentences on what cannot be told or compared
 */
public record Explanation(
        List<ExplainedPoint> points, List<MetricAcross> metrics, ConfigDifferences differences, List<String> notices) {

    /**
     * All that is known of one point.
     *
     * @param sweep the points of its deployment and run by rising concurrency, itself among them
     * @param dominator empty for a point that is on its GPU's front, or has no place on the axes
     */
    public record ExplainedPoint(
            Point point,
            Diagnosis diagnosis,
            ConfigOrigin origin,
            PointDetail detail,
            List<Point> sweep,
            Optional<Dominator> dominator) {}

    /**
     * One metric of all the points.
     *
     * @param values one for each point, in the metric's unit
     * @param noise one for each point, on its {@link #percent}
     */
    public record MetricAcross(Metric metric, List<OptionalDouble> values, List<NoiseVerdict> noise) {
        static MetricAcross of(Metric metric, List<Point> points, Noise noise) {
            MetricAcross unjudged =
                    new MetricAcross(metric, points.stream().map(metric::of).toList(), List.of());
            List<NoiseVerdict> verdicts = new ArrayList<>();
            for (int i = 0; i < points.size(); i++) {
                OptionalDouble percent = unjudged.percent(i);
                verdicts.add(
                        percent.isEmpty()
                                ? NoiseVerdict.UNKNOWN
                                : noise.judge(metric, percent.getAsDouble(), List.of(points.get(0), points.get(i))));
            }
            return new MetricAcross(metric, unjudged.values(), List.copyOf(verdicts));
        }

        /** The change from the first point to this one. */
        public OptionalDouble percent(int point) {
            OptionalDouble first = values.get(0);
            OptionalDouble other = values.get(point);
            return point == 0 || first.isEmpty() || other.isEmpty() || first.getAsDouble() == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(100 * (other.getAsDouble() / first.getAsDouble() - 1));
        }
    }

    /** Slow: it reads the points' benchmarks, their requests and logs, and git. */
    public static Explanation of(List<Point> points, PointSource source, ConfigHistory history, Progress progress) {
        Map<String, ConfigOrigin> origins = history.origins(points, progress);
        Map<Benchmark, List<Point>> benchmarks = new HashMap<>();
        List<ExplainedPoint> explained = new ArrayList<>();
        for (Point point : points) {
            progress.throwIfCancelled();
            List<Point> all = benchmarks.computeIfAbsent(Benchmark.of(point), source::points);
            PointDetail detail = source.detail(point);
            explained.add(new ExplainedPoint(
                    point,
                    Diagnosis.of(new Signs(point, all, detail)),
                    Objects.requireNonNull(origins.get(point.id())),
                    detail,
                    PointSweep.of(point, all),
                    Dominator.of(point, all)));
        }
        Noise noise = benchmarks.size() == 1
                ? Noise.of(benchmarks.values().iterator().next()).withImages(history::images)
                : Noise.NONE;
        List<MetricAcross> metrics = Metrics.reportedBy(points).keySet().stream()
                .map(metric -> MetricAcross.of(metric, points, noise))
                .toList();
        List<String> notices = new ArrayList<>(history.missing());
        if (benchmarks.size() > 1) {
            notices.add("These points are of different models or workloads, so their numbers are not comparable.");
        }
        return new Explanation(
                List.copyOf(explained),
                metrics,
                points.size() < 2 ? ConfigDifferences.NONE : PointSettings.differing(explained, history, progress),
                List.copyOf(notices));
    }
}
