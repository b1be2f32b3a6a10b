package org.sweepscope.model.analysis.noise;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/** Judges differences against the run-to-run spread of one benchmark. Safe for several threads. */
public final class Noise {
    /** Knows no repeats. */
    public static final Noise NONE = of(List.of());

    private static final int ENOUGH = 5;

    private final Map<Deployment, List<Point>> points;

    private Noise(Map<Deployment, List<Point>> points) {
        this.points = points;
    }

    /** {@code points} are those of one benchmark, from all runs. */
    public static Noise of(List<Point> points) {
        return new Noise(points.stream().collect(Collectors.groupingBy(Point::deployment)));
    }

    /** Reads only what a verdict needs, when it is first asked for, so judging may be slow. */
    public static Noise of(BenchmarkPoints points) {
        return of(points.all());
    }

    /**
     * Judges a difference in the metric.
     *
     * @param percent by how much the metric differs
     * @param concerned the points on both sides of the difference
     */
    public NoiseVerdict judge(Metric metric, double percent, Collection<Point> concerned) {
        List<Double> spreads = new ArrayList<>();
        concerned.stream()
                .map(Point::deployment)
                .distinct()
                .flatMap(deployment -> points.getOrDefault(deployment, List.of()).stream())
                .filter(point -> point.image() != null && metric.of(point).orElse(0) > 0)
                .collect(Collectors.groupingBy(
                        point -> List.of(point.deployment(), Objects.toString(point.image()), point.conc())))
                .values()
                .forEach(same -> {
                    double[] values = same.stream()
                            .mapToDouble(point -> metric.of(point).orElseThrow())
                            .distinct()
                            .toArray();
                    for (int i = 1; i < values.length; i++) {
                        spreads.add(100 * Math.abs(values[i] / values[i - 1] - 1));
                    }
                });
        if (spreads.size() < ENOUGH) {
            return new NoiseVerdict(NoiseVerdict.Kind.UNKNOWN, null, spreads.size());
        }
        spreads.sort(null);
        double band = spreads.get(spreads.size() * 9 / 10);
        return new NoiseVerdict(
                Math.abs(percent) <= band ? NoiseVerdict.Kind.WITHIN : NoiseVerdict.Kind.BEYOND, band, spreads.size());
    }
}
