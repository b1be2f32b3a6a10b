package org.sweepscope.views.chart;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;

/** How the user writes a place on an axis. */
@Internal
public sealed interface AxisUnit {
    /** Throws {@link SweepscopeException} for text that is no such place. */
    double parse(String text);

    /** What {@link #parse} reads as the same value. */
    default String format(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** The unit, or the form to write; may be empty. */
    String hint();

    /** A value of a metric. A time may name its unit, as in {@code 10ms}. */
    record Measured(Metric metric) implements AxisUnit {
        @Override
        public double parse(String text) {
            return metric.parse(text);
        }

        @Override
        public String hint() {
            return metric.unit();
        }
    }

    /** A number, which the unit {@code hint} may follow. */
    record Plain(String hint) implements AxisUnit {
        @Override
        public double parse(String text) {
            String number = text.endsWith(hint) ? text.substring(0, text.length() - hint.length()) : text;
            try {
                return new BigDecimal(number.strip()).doubleValue();
            } catch (NumberFormatException e) {
                throw new SweepscopeException(
                        "'" + text + "' is no number" + (hint.isEmpty() ? "" : " in " + hint) + ", such as 12.5.", e);
            }
        }
    }

    /** A day, as the milliseconds from 1970 to its start in UTC. */
    record Days() implements AxisUnit {
        @Override
        public double parse(String text) {
            try {
                return HistoryChart.millis(LocalDate.parse(text));
            } catch (DateTimeParseException e) {
                throw new SweepscopeException("'" + text + "' is no date, such as 2026-03-31.", e);
            }
        }

        @Override
        public String format(double value) {
            return LocalDate.ofInstant(Instant.ofEpochMilli((long) value), ZoneOffset.UTC)
                    .toString();
        }

        @Override
        public String hint() {
            return "YYYY-MM-DD";
        }
    }

    /** Of an axis that lists names, or that the chart lacks. */
    record Unranged() implements AxisUnit {
        @Override
        public double parse(String text) {
            throw new SweepscopeException("This axis of the chart has no range to set.");
        }

        @Override
        public String hint() {
            return "";
        }
    }
}
