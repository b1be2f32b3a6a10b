package org.sweepscope.views.point;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.Explanation;
import org.sweepscope.model.explain.Explanation.MetricAcross;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;

/** All that the screen shows, made off the JavaFX thread. */
record PointStudy(
        Explanation explanation,
        List<NamedPoint> points,
        DiagramPage sweep,
        DiagramPage requests,
        DiagramPage series,
        List<MetricLine> metrics) {

    /**
     * A metric of all the points.
     *
     * @param values one for each point
     */
    record MetricLine(String label, List<MetricValue> values) {}

    /**
     * A metric of one point.
     *
     * @param change from the first point, such as "+12.5%"; empty where there is none
     */
    record MetricValue(String text, String change, NoiseVerdict noise) {}

    /** Takes the points as the source now has them. Empty if all of them have gone, as when their import was removed. */
    static Optional<PointStudy> of(List<Point> wanted, PointSource source, ConfigHistory history, Progress progress) {
        List<Point> points = wanted.stream()
                .flatMap(point -> source.points(benchmark(point)).stream()
                        .filter(now -> now.id().equals(point.id()))
                        .limit(1))
                .toList();
        if (points.isEmpty()) {
            return Optional.empty();
        }
        Explanation explanation = Explanation.of(points, source, history, progress);
        List<NamedPoint> named = NamedPoint.of(explanation.points());
        Noise noise = points.size() > 1 ? Noise.of(source.points(benchmark(points.get(0)))) : Noise.NONE;
        return Optional.of(new PointStudy(
                explanation,
                named,
                SweepDiagrams.of(named),
                RequestDiagrams.of(named),
                SeriesDiagram.of(named),
                explanation.metrics().stream()
                        .map(metric -> new MetricLine(
                                metric.metric().label(),
                                IntStream.range(0, points.size())
                                        .mapToObj(i -> value(metric, points, i, noise))
                                        .toList()))
                        .toList()));
    }

    static Benchmark benchmark(Point point) {
        return new Benchmark(point.deployment().model(), point.workload());
    }

    private static MetricValue value(MetricAcross metric, List<Point> points, int index, Noise noise) {
        String text = metric.values().get(index).stream()
                .mapToObj(metric.metric()::format)
                .findFirst()
                .orElse("–");
        return metric.percent(index).stream()
                .mapToObj(percent -> new MetricValue(
                        text,
                        Names.percent(percent),
                        noise.judge(metric.metric(), percent, List.of(points.get(0), points.get(index)))))
                .findFirst()
                .orElse(new MetricValue(text, "", NoiseVerdict.UNKNOWN));
    }

    List<String> names() {
        return points.stream().map(NamedPoint::name).toList();
    }
}
