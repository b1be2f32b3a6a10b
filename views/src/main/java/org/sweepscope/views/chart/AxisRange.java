package org.sweepscope.views.chart;

import java.util.Objects;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;

/** The ends of an axis, in its own unit; for dates, in milliseconds since 1970. A null end fits the data. */
@Internal
public record AxisRange(@Nullable Double from, @Nullable Double to) {
    public static final AxisRange AUTO = new AxisRange(null, null);

    private static final double FARTHEST = 1e15;
    private static final String BACKWARDS = "The range of an axis must start below its end.";

    /** A blank end is open. Throws {@link SweepscopeException} for an end that is no value, or ends in the wrong order. */
    public static AxisRange parse(String from, String to, AxisUnit unit) {
        Double low = end(from, unit);
        Double high = end(to, unit);
        if (low != null && high != null && low >= high) {
            throw new SweepscopeException(BACKWARDS);
        }
        return new AxisRange(low, high);
    }

    private static @Nullable Double end(String text, AxisUnit unit) {
        if (text.isBlank()) {
            return null;
        }
        double value = unit.parse(text.strip());
        if (!(Math.abs(value) < FARTHEST)) {
            throw new SweepscopeException("'" + text.strip() + "' is too large for an axis.");
        }
        return value;
    }

    /** Throws {@link SweepscopeException} where the axis cannot have these ends. */
    public void applyTo(ValueAxis axis) {
        if (!equals(AUTO)) {
            axis.setRange(over(axis.getRange(), axis instanceof LogAxis));
        }
    }

    /** With these ends in place of an axis's own. Throws likewise. */
    Range over(Range own, boolean log) {
        double low = Objects.requireNonNullElse(from, own.getLowerBound());
        double high = Objects.requireNonNullElse(to, own.getUpperBound());
        if (!(low < high)) {
            throw new SweepscopeException(
                    from != null && to != null ? BACKWARDS : "The range of an axis leaves out all of the data.");
        }
        if (low <= 0 && log) {
            throw new SweepscopeException("A logarithmic axis must start above 0.");
        }
        return new Range(low, high);
    }

    /** An open end holds everything. */
    public boolean holds(double value) {
        return (from == null || value >= from) && (to == null || value <= to);
    }
}
