package org.sweepscope.views.chart;

import java.util.Objects;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;

/** The ends of an axis, in its own unit; for dates, in milliseconds since 1970. A null end fits the data. */
@Internal
public record AxisRange(@Nullable Double from, @Nullable Double to) {
    public static final AxisRange AUTO = new AxisRange(null, null);

    /** Throws {@link SweepscopeException} where the axis cannot have these ends. */
    public void applyTo(ValueAxis axis) {
        if (equals(AUTO)) {
            return;
        }
        double low = Objects.requireNonNullElse(from, axis.getLowerBound());
        double high = Objects.requireNonNullElse(to, axis.getUpperBound());
        if (!(low < high)) {
            throw new SweepscopeException("The range of an axis must start below its end.");
        }
        if (low <= 0 && axis instanceof LogAxis) {
            throw new SweepscopeException("A logarithmic axis must start above 0.");
        }
        axis.setRange(low, high);
    }
}
