package org.sweepscope.model.analysis;

import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;

/** A quantity that can go on an axis, whether reported or derived. Metrics with the same id are equal. */
public final class Metric {
    private final String id;
    private final String label;
    private final String unit;
    private final Direction better;
    private final ToDoubleFunction<Point> reading;

    /** {@code reading} gives the value in {@code unit}, or NaN where the point has none. */
    public Metric(String id, String label, String unit, Direction better, ToDoubleFunction<Point> reading) {
        this.id = id;
        this.label = label;
        this.unit = unit;
        this.better = better;
        this.reading = reading;
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /** Empty for a plain number. */
    public String unit() {
        return unit;
    }

    public Direction better() {
        return better;
    }

    /** "p90 ITL (ms)". */
    public String title() {
        return unit.isEmpty() ? label : label + " (" + unit + ")";
    }

    /** The value in {@link #unit()}; empty when unknown. */
    public OptionalDouble of(Point point) {
        double value = reading.applyAsDouble(point);
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** "1.05 ms". */
    public String format(double value) {
        return (Names.number(value) + " " + unit).strip();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Metric metric && id.equals(metric.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
