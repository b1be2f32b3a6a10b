package org.sweepscope.model.analysis;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;

/** A quantity that can go on an axis, whether reported or derived. Metrics with the same id are equal. */
public final class Metric {
    private static final Pattern QUANTITY =
            Pattern.compile("\\$?([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)\\s*(.*)");
    private static final Map<String, Double> MILLISECONDS = Map.of("us", 1e-3, "ms", 1.0, "s", 1e3, "min", 6e4);

    private final String id;
    private final String label;
    private final String unit;
    private final Direction better;
    private final ToDoubleFunction<Point> reading;
    private final boolean share;

    /** {@code reading} gives the value in {@code unit}, or NaN where the point has none. */
    public Metric(String id, String label, String unit, Direction better, ToDoubleFunction<Point> reading) {
        this.id = id;
        this.label = label;
        this.unit = unit;
        this.better = better;
        this.reading = reading;
        share = MetricName.isShare(id);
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

    /** Whether values are fractions of a whole, which people read as percentages. */
    public boolean share() {
        return share;
    }

    /** Whether it is a count that a sweep sets, such as the concurrency. */
    public boolean swept() {
        return SweptMetric.of(id).isPresent();
    }

    /** For a cell under the {@link #title()}: "1.05", "64" or "95.2%". */
    public String number(double value) {
        if (share) {
            return String.format(Locale.ROOT, "%,.1f%%", 100 * value).replace(".0%", "%");
        }
        return swept() && value == Math.rint(value) ? String.format(Locale.ROOT, "%,.0f", value) : Names.number(value);
    }

    /** With every digit, as {@link #parse} reads it. */
    public String exact(double value) {
        return share
                ? Names.exact(BigDecimal.valueOf(value).movePointRight(2).doubleValue()) + "%"
                : Names.exact(value);
    }

    /** "1.05 ms". */
    public String format(double value) {
        return unit.equals(PricedMetric.DOLLARS) ? unit + Names.number(value) : (number(value) + " " + unit).strip();
    }

    /** Reads a number in {@link #unit()}. A time may name another unit: {@code 5s}. A share is {@code 90%} or {@code 0.9}. */
    public double parse(String text) {
        Matcher parts = QUANTITY.matcher(text.strip());
        if (parts.matches()) {
            BigDecimal number = new BigDecimal(parts.group(1));
            String given = parts.group(2).toLowerCase(Locale.ROOT);
            if (share && given.equals("%")) {
                return number.movePointLeft(2).doubleValue();
            }
            if (given.isEmpty() || given.equalsIgnoreCase(unit)) {
                return number.doubleValue();
            }
            Double from = MILLISECONDS.get(given);
            Double to = MILLISECONDS.get(unit);
            if (from != null && to != null) {
                return number.multiply(BigDecimal.valueOf(from)).doubleValue() / to;
            }
        }
        throw new SweepscopeException("'" + text.strip() + "' is no value of " + title() + ". Write a number such as "
                + (share ? "90% or 0.9" : "12.5") + (MILLISECONDS.containsKey(unit) ? ", or a time such as 5s." : "."));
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
