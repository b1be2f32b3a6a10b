package org.sweepscope.model.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one front delivers while X is no worse than a target.
 *
 * @param measured the best point that meets the target; null when none does
 * @param value Y as the official dashboard gives it, which {@code kind} qualifies; null when unreachable
 */
public record TargetValue(
        Front front,
        double target,
        @Nullable Sample measured,
        @Nullable Double value,
        Kind kind) {
    /** Where the value comes from. Nothing is extrapolated. */
    public enum Kind {
        /** Between two points of the front, so not a deployment that anyone ran. */
        INTERPOLATED,
        /** A point lies exactly on the target. */
        MEASURED,
        /** The whole front beats the target; the value is that of its nearest end. */
        CLAMPED,
        /** No point meets the target. */
        UNREACHABLE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** {@code target} is in the unit of the X axis. */
    public static TargetValue of(Axes axes, Front front, double target) {
        Limit limit = Limit.noWorseThan(axes.x(), target);
        List<Sample> meeting = front.points().stream()
                .filter(sample -> limit.admits(sample.x()))
                .toList();
        if (meeting.isEmpty()) {
            return new TargetValue(front, target, null, null, Kind.UNREACHABLE);
        }
        // On a Pareto front the point nearest to the target has the best Y.
        Sample best = Collections.min(meeting, Comparator.comparingDouble(sample -> Math.abs(sample.x() - target)));
        if (Limit.noWorseThan(axes.x(), best.x()).admits(target)) {
            return new TargetValue(front, target, best, best.y(), Kind.MEASURED);
        }
        return meeting.size() == front.points().size()
                ? new TargetValue(front, target, best, best.y(), Kind.CLAMPED)
                : new TargetValue(front, target, best, curve(axes, front).applyAsDouble(target), Kind.INTERPOLATED);
    }

    /**
     * Y for any X between the ends of a front, which must differ in X. Upstream fits throughput over interactivity, so a time per
     * token and a cost are inverted first.
     */
    public static DoubleUnaryOperator curve(Axes axes, Front front) {
        DoubleUnaryOperator across = inverted(Metrics.isTimePerToken(axes.x()));
        DoubleUnaryOperator up = inverted(axes.y().unit().equals(PricedMetric.DOLLARS));
        Map<Double, Double> knots = new TreeMap<>();
        front.points().forEach(sample -> knots.put(across.applyAsDouble(sample.x()), up.applyAsDouble(sample.y())));
        Spline spline = new Spline(
                knots.keySet().stream().mapToDouble(Double::doubleValue).toArray(),
                knots.values().stream().mapToDouble(Double::doubleValue).toArray());
        return across.andThen(spline::at).andThen(up);
    }

    private static DoubleUnaryOperator inverted(boolean invert) {
        return value -> invert ? 1 / value : value;
    }

    /** The points that the value rests on: the measured one and, for an interpolation, its neighbour across the target. */
    public List<Sample> basis() {
        if (measured == null || kind != Kind.INTERPOLATED) {
            return Stream.ofNullable(measured).toList();
        }
        double side = Math.signum(measured.x() - target);
        return Stream.concat(
                        Stream.of(measured),
                        front.points().stream()
                                .filter(sample -> Math.signum(sample.x() - target) != side)
                                .min(Comparator.comparingDouble(sample -> Math.abs(sample.x() - target)))
                                .stream())
                .toList();
    }

    /** By how many percent the value exceeds the baseline's; null where either has none or the datasets differ. */
    public @Nullable Double percentOver(@Nullable TargetValue baseline) {
        return baseline == null ? null : percent(value, baseline.value, baseline);
    }

    /** As {@link #percentOver}, for the best measured points. */
    public @Nullable Double measuredPercentOver(@Nullable TargetValue baseline) {
        return measured == null || baseline == null || baseline.measured == null
                ? null
                : percent(measured.y(), baseline.measured.y(), baseline);
    }

    private @Nullable Double percent(@Nullable Double own, @Nullable Double base, TargetValue baseline) {
        boolean comparable =
                Objects.equals(front.group().dataset(), baseline.front.group().dataset());
        return own == null || base == null || base == 0 || !comparable ? null : 100 * (own - base) / Math.abs(base);
    }
}
