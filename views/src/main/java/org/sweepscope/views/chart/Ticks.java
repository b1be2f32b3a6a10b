package org.sweepscope.views.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.sweepscope.model.analysis.Metric;

/** Axes with ticks at round values. JFreeChart's own put a logarithmic axis's at powers such as 10^0.25. */
final class Ticks {
    /** The share of a vertical axis that its title may take. The screen draws text a little wider than it is measured. */
    private static final double TITLE_SHARE = 0.95;

    private static final double X_SPACING = 64;
    private static final double Y_SPACING = 34;
    private static final int[][] MANTISSAS = {{1, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}};

    private enum Marks {
        NUMBERS,
        COUNTS,
        PERCENTAGES
    }

    private Ticks() {}

    static ValueAxis axis(Metric metric, boolean log) {
        return axis(metric.swept() ? Marks.COUNTS : metric.share() ? Marks.PERCENTAGES : Marks.NUMBERS, log);
    }

    static ValueAxis axis(Diagram.Spacing spacing) {
        return axis(spacing == Diagram.Spacing.DOUBLING ? Marks.COUNTS : Marks.NUMBERS, spacing.logarithmic());
    }

    private static ValueAxis axis(Marks marks, boolean log) {
        return log ? new Logarithmic(marks) : new Linear(marks);
    }

    /** At most about {@code room} round values from {@code low} to {@code high}. */
    static List<BigDecimal> values(double low, double high, boolean log, int room) {
        if (log && high / low > 4) {
            List<BigDecimal> values = List.of();
            for (int[] mantissas : MANTISSAS) {
                values = decades(low, high, mantissas);
                if (values.size() <= room) {
                    return values;
                }
            }
            int stride = (values.size() + room - 1) / room;
            return IntStream.range(0, values.size())
                    .filter(i -> i % stride == 0)
                    .mapToObj(values::get)
                    .toList();
        }
        double least = (high - low) / room * (log ? 1.6 : 1.2);
        BigDecimal step = decades(least, least * 10, MANTISSAS[1]).get(0);
        return LongStream.rangeClosed(
                        (long) Math.ceil(low / step.doubleValue()), (long) Math.floor(high / step.doubleValue()))
                .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)))
                .toList();
    }

    /** As {@link #values} for whole things: powers of two on a logarithmic axis, since sweeps double. */
    static List<BigDecimal> counts(double low, double high, boolean log, int room) {
        if (!log || high / low <= 4) {
            return values(low, high, log, room).stream()
                    .filter(value -> value.stripTrailingZeros().scale() <= 0)
                    .toList();
        }
        int stride = (int) Math.ceil(Math.log(high / low) / Math.log(2) / room);
        return DoubleStream.iterate(1, value -> value <= high, value -> Math.scalb(value, stride))
                .filter(value -> value >= low)
                .mapToObj(BigDecimal::valueOf)
                .toList();
    }

    /** 0.5, 2,000, 50k, 1.2M. */
    static String text(BigDecimal value, boolean abbreviate) {
        double size = Math.abs(value.doubleValue());
        int shift = !abbreviate || size < 1e3 ? 0 : size < 1e6 ? 3 : 6;
        BigDecimal shown = value.movePointLeft(shift).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, shown.scale()) + "f", shown)
                + (shift == 0 ? "" : shift == 3 ? "k" : "M");
    }

    /** The axis's title, less its last remarks where it would be cut off. */
    static String fitted(ValueAxis axis, Graphics2D g, double room) {
        String title = Objects.toString(axis.getLabel(), "");
        while (title.contains("·") && g.getFontMetrics(axis.getLabelFont()).stringWidth(title) > room) {
            title = title.substring(0, title.lastIndexOf('·')).strip();
        }
        return title;
    }

    private static String fitted(ValueAxis axis, Graphics2D g, Rectangle2D area, RectangleEdge edge) {
        return fitted(axis, g, RectangleEdge.isTopOrBottom(edge) ? area.getWidth() : area.getHeight() * TITLE_SHARE);
    }

    private static List<BigDecimal> decades(double low, double high, int[] mantissas) {
        List<BigDecimal> values = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
            for (int mantissa : mantissas) {
                BigDecimal value = BigDecimal.valueOf(mantissa).scaleByPowerOfTen(power);
                if (value.doubleValue() >= low && value.doubleValue() <= high) {
                    values.add(value);
                }
            }
        }
        return values;
    }

    private static List<NumberTick> ticks(ValueAxis axis, Marks marks, Rectangle2D area, RectangleEdge edge) {
        boolean horizontal = RectangleEdge.isTopOrBottom(edge);
        int room = (int)
                Math.max(horizontal ? 3 : 4, horizontal ? area.getWidth() / X_SPACING : area.getHeight() / Y_SPACING);
        TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        double low = axis.getLowerBound();
        double high = axis.getUpperBound();
        boolean log = axis instanceof LogAxis;
        Function<BigDecimal, String> label = value -> marks == Marks.PERCENTAGES
                ? text(value.movePointRight(2), false) + "%"
                : text(value, marks == Marks.NUMBERS && high >= 20_000);
        return (marks == Marks.COUNTS ? counts(low, high, log, room) : values(low, high, log, room))
                .stream()
                        .map(value -> new NumberTick(value.doubleValue(), label.apply(value), anchor, anchor, 0))
                        .toList();
    }

    private static final class Linear extends NumberAxis {
        private static final long serialVersionUID = 1L;

        private final Marks marks;

        Linear(Marks marks) {
            this.marks = marks;
        }

        @Override
        protected AxisState drawLabel(
                String label, Graphics2D g, Rectangle2D plot, Rectangle2D area, RectangleEdge edge, AxisState state) {
            return super.drawLabel(fitted(this, g, area, edge), g, plot, area, edge, state);
        }

        @Override
        public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
            return ticks(this, marks, area, edge);
        }
    }

    private static final class Logarithmic extends LogAxis {
        private static final long serialVersionUID = 1L;

        private final Marks marks;

        Logarithmic(Marks marks) {
            this.marks = marks;
        }

        @Override
        protected AxisState drawLabel(
                String label, Graphics2D g, Rectangle2D plot, Rectangle2D area, RectangleEdge edge, AxisState state) {
            return super.drawLabel(fitted(this, g, area, edge), g, plot, area, edge, state);
        }

        @Override
        public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
            return ticks(this, marks, area, edge);
        }
    }
}
