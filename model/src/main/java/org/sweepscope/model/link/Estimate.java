package org.sweepscope.model.link;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/** Where a deployment lies, or is expected to lie, at one concurrency. It is no point, so it cannot reach a front or an export. */
public final class Estimate {
    /** What the position rests on, from the surest. */
    public enum Basis {
        MEASURED,
        INTERPOLATED,
        EXTRAPOLATED,
        /** From a single point and the typical slopes. */
        SCALED,
        /** A deployment that was never measured has no position. */
        NONE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Point values;
    private final Basis basis;
    private final List<Integer> from;

    /** Holding the values as a point lets derived metrics, such as cost, be read off them. */
    Estimate(Point values, Basis basis, List<Integer> from) {
        this.values = values;
        this.basis = basis;
        this.from = from;
    }

    /** Values of no run, for the workload and image of {@code like}. */
    static Point values(Point like, Deployment deployment, int conc, Map<String, Double> metrics) {
        return new Point(
                "",
                deployment,
                like.workload(),
                conc,
                null,
                like.dataset(),
                like.image(),
                new Run(null, null, null),
                0,
                like.synthetic(),
                metrics,
                List.of(),
                null);
    }

    /** With the metrics that a point at this concurrency does have in place of their estimates. */
    Estimate knowing(Point point) {
        Map<String, Double> metrics = new HashMap<>(values.metrics());
        metrics.putAll(point.metrics());
        return new Estimate(values(values, deployment(), conc(), metrics), basis, from);
    }

    static Estimate measured(Point point) {
        return new Estimate(point, Basis.MEASURED, List.of(point.conc()));
    }

    public int conc() {
        return values.conc();
    }

    public Deployment deployment() {
        return values.deployment();
    }

    public Basis basis() {
        return basis;
    }

    public boolean isMeasured() {
        return basis == Basis.MEASURED;
    }

    /** The nearest measured concurrencies. */
    public List<Integer> from() {
        return from;
    }

    /** Empty for a metric that is not estimated: all but latency, interactivity, throughput and what derives from it. */
    public OptionalDouble on(Metric metric) {
        return metric.of(values);
    }

    /** "Estimate: 12.1 ms, 5,200 tok/s (between concurrency 8 and 16)". */
    public String describe(Axes axes) {
        String position = Stream.of(axes.x(), axes.y())
                .flatMap(metric -> on(metric).stream().mapToObj(metric::format))
                .collect(Collectors.joining(", "));
        String source = "concurrency " + Words.list(from);
        return switch (basis) {
            case MEASURED -> "Measured: " + position;
            case INTERPOLATED -> "Estimate: " + position + " (between " + source + ")";
            case EXTRAPOLATED -> "Estimate: " + position + " (extrapolated from " + source + ")";
            case SCALED -> "Rough estimate: " + position + " (from " + source + " alone)";
            case NONE -> "No estimate for a new ratio";
        };
    }
}
