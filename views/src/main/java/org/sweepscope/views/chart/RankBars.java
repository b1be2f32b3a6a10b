package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.core.Words;

/** One bar for each placing, between its name and the columns that say how far to trust it. */
final class RankBars extends RankPlot {
    private static final long serialVersionUID = 1L;
    private static final double HEAD = 34;
    private static final double AXIS = 46;
    private static final double LEAST_ROW = 42;
    private static final double MOST_ROW = 220;
    private static final int ALWAYS_SHOWN = 12;
    private static final double GAP = 20;
    private static final double WIDEST_NAME = 360;
    private static final double LEAST_BARS = 340;
    private static final double LEAST_BARS_ALONE = 260;
    private static final double WIDEST_DETAIL = 600;

    /** A long whisker is cut rather than allowed to squeeze the bars. */
    private static final double WHISKER_ROOM = 1.5;

    /**
     * One row.
     *
     * @param placing null for a group that is not ranked, whose {@code detail} then gives the reason
     */
    record Bar(String name, Color color, @Nullable Placing placing, String value, String detail) {}

    /** Two lines of text beside each bar. */
    record Remarks(String heading, Function<Placing, String> upper, Function<Placing, String> lower) {}

    private final transient List<Bar> bars;
    private final transient List<Remarks> columns;
    private final transient Metric metric;
    private final transient Pen strong;
    private final transient Pen plain;
    private final transient Pen faint;
    private final ValueAxis axis = new NumberAxis();
    private final transient AxisRange range;
    private final boolean grid;

    RankBars(List<Bar> bars, List<Remarks> columns, Metric metric, Palette palette, Styling styling) {
        super(palette);
        this.bars = bars;
        this.metric = metric;
        this.columns = columns.stream()
                .filter(column -> texts(column).anyMatch(text -> !text.isEmpty()))
                .toList();
        strong = new Pen(14, true, palette.text());
        plain = new Pen(12, false, palette.text());
        faint = new Pen(11, false, palette.muted());
        grid = styling.shows(Styling.Part.GRID);
        range = styling.x();
        fitAxis(bars);
    }

    /** Throws where the user's range cannot be had. */
    private void fitAxis(List<Bar> shown) {
        List<Placing> placings =
                shown.stream().flatMap(bar -> Stream.ofNullable(bar.placing())).toList();
        DoubleSummaryStatistics values =
                placings.stream().mapToDouble(Placing::value).summaryStatistics();
        double farthest = placings.stream()
                .mapToDouble(each -> each.between().getMax())
                .max()
                .orElse(0);
        double high = Math.min(farthest, WHISKER_ROOM * values.getMax());
        axis.setRange(Math.min(0, values.getMin()), high > 0 ? 1.02 * high : 1);
        range.applyTo(axis);
    }

    private Stream<Placing> placings() {
        return bars.stream().flatMap(bar -> Stream.ofNullable(bar.placing()));
    }

    private Stream<String> texts(Remarks column) {
        return placings()
                .flatMap(each ->
                        Stream.of(column.upper().apply(each), column.lower().apply(each)));
    }

    private double width(Remarks column) {
        return GAP + plain.widest(Stream.concat(Stream.of(column.heading()), texts(column)));
    }

    private double nameWidth() {
        return Math.min(WIDEST_NAME, strong.widest(bars.stream().map(Bar::name)));
    }

    private double barsStart() {
        return MARGIN + nameWidth() + GAP + strong.widest(bars.stream().map(Bar::value)) + GAP / 2;
    }

    private double remarksWidth() {
        return MARGIN + columns.stream().mapToDouble(this::width).sum();
    }

    @Override
    double leastWidth() {
        return columns.isEmpty()
                ? Math.max(barsStart() + LEAST_BARS_ALONE, MARGIN + detailWidth()) + remarksWidth()
                : barsStart() + Math.max(LEAST_BARS, detailWidth()) + remarksWidth();
    }

    private double detailWidth() {
        return Math.min(
                WIDEST_DETAIL,
                faint.widest(bars.stream().filter(bar -> bar.placing() != null).map(Bar::detail)));
    }

    @Override
    double leastHeight() {
        return HEAD + AXIS + Math.min(bars.size(), ALWAYS_SHOWN) * LEAST_ROW + 1;
    }

    @Override
    double fullHeight() {
        return HEAD + AXIS + bars.size() * (bars.size() > ALWAYS_SHOWN / 2 ? LEAST_ROW + 6 : 1.6 * LEAST_ROW);
    }

    @Override
    void paint(Graphics2D g, double width, double height) {
        double room = height - HEAD - AXIS;
        int rows = (int) Math.max(1, Math.min(bars.size(), room / LEAST_ROW));
        int shown = rows < bars.size() ? rows - 1 : bars.size();
        double step = Math.min(MOST_ROW, room / rows);
        if (range.equals(AxisRange.AUTO)) {
            fitAxis(bars.subList(0, shown));
        }
        double start = barsStart();
        Rectangle2D area = new Rectangle2D.Double(start, HEAD, width - remarksWidth() - start, rows * step);
        paintAxis(g, area, width);
        for (int i = 0; i < shown; i++) {
            Rectangle2D row = new Rectangle2D.Double(0, HEAD + i * step, width, step);
            paintRow(g, bars.get(i), row, area);
        }
        if (shown < bars.size()) {
            List<String> rest = bars.stream().skip(shown).map(Bar::name).toList();
            faint.left(
                    g,
                    "No room on this page for " + Words.few(rest, 4, "row", "rows") + ".",
                    MARGIN,
                    area.getMaxY() - step / 2 + 4,
                    width - 2 * MARGIN);
        }
    }

    private void paintAxis(Graphics2D g, Rectangle2D area, double width) {
        double high = axis.getUpperBound();
        for (BigDecimal tick : Ticks.values(axis.getLowerBound(), high, false, (int) (area.getWidth() / 64))) {
            double x = pixel(tick.doubleValue(), area);
            line(g, palette.axis(), x, area.getMaxY(), x, area.getMaxY() + 4);
            if (grid) {
                line(g, palette.grid(), x, area.getMinY(), x, area.getMaxY());
            }
            String text = metric.share() ? metric.number(tick.doubleValue()) : Ticks.text(tick, high >= 20_000);
            faint.centred(g, text, x, area.getMaxY() + 17, area.getWidth());
        }
        line(g, palette.axis(), MARGIN, area.getMinY(), width - MARGIN, area.getMinY());
        line(g, palette.axis(), MARGIN, area.getMaxY(), width - MARGIN, area.getMaxY());
        String better = metric.better() == Direction.LOWER ? "lower" : "higher";
        plain.centred(
                g, metric.title() + "  ·  " + better + " is better", area.getCenterX(), area.getMaxY() + 37, width);
        double left = detailStart(area);
        faint.left(
                g, "Value at the target, and the best measured configuration", left, HEAD - 8, area.getMaxX() - left);
        double x = area.getMaxX() + GAP;
        for (Remarks column : columns) {
            faint.left(g, column.heading(), x, HEAD - 8, width(column));
            x += width(column);
        }
    }

    private void paintRow(Graphics2D g, Bar bar, Rectangle2D row, Rectangle2D area) {
        Placing placing = bar.placing();
        if (row.getY() > area.getY()) {
            line(g, palette.grid(), MARGIN, row.getY(), row.getMaxX() - MARGIN, row.getY());
        }
        if (placing == null) {
            double baseline = row.getCenterY() + 5;
            new Pen(strong.size(), true, palette.muted()).left(g, bar.name(), MARGIN, baseline, nameWidth());
            faint.left(g, bar.detail(), area.getX(), baseline, row.getMaxX() - area.getX());
            return;
        }
        double thickness = Math.min(row.getHeight() - 26, 0.45 * row.getHeight());
        double top = row.getCenterY() - (thickness + 15) / 2;
        double middle = top + thickness / 2;
        double lower = top + thickness + 13;
        strong.left(g, bar.name(), MARGIN, middle + 5, nameWidth());
        strong.right(g, bar.value(), area.getX() - GAP / 2, middle + 5);
        double from = pixel(0, area);
        double to = pixel(placing.value(), area);
        g.setPaint(bar.color());
        g.fill(new Rectangle2D.Double(Math.min(from, to), top, Math.abs(to - from), thickness));
        if (placing.at().kind() == TargetValue.Kind.INTERPOLATED) {
            paintWhisker(g, placing.between(), middle, area);
        }
        double left = detailStart(area);
        // The grid must not run through the words.
        g.setPaint(palette.background());
        g.fill(new Rectangle2D.Double(
                left - 1, lower - 11, Math.min(area.getMaxX() - left, faint.width(bar.detail())) + 2, 14));
        faint.left(g, bar.detail(), left, lower, area.getMaxX() - left + GAP / 2);
        double x = area.getMaxX() + GAP;
        for (Remarks column : columns) {
            plain.left(g, column.upper().apply(placing), x, middle + 4, width(column));
            faint.left(g, column.lower().apply(placing), x, Math.min(lower, middle + 22), width(column));
            x += width(column);
        }
        leadsTo(row, placing.winner().point());
    }

    /** Under the bar, or under the name where the bars are too short for that. */
    private double detailStart(Rectangle2D area) {
        return area.getWidth() + 1 < Math.max(LEAST_BARS, detailWidth()) ? MARGIN : area.getX();
    }

    /** An end outside the axis has no cap. */
    private void paintWhisker(Graphics2D g, DoubleSummaryStatistics ends, double y, Rectangle2D area) {
        Path2D whisker =
                new Path2D.Double(new Line2D.Double(pixel(ends.getMin(), area), y, pixel(ends.getMax(), area), y));
        for (double end : new double[] {ends.getMin(), ends.getMax()}) {
            if (axis.getRange().contains(end)) {
                whisker.append(new Line2D.Double(pixel(end, area), y - 4, pixel(end, area), y + 4), false);
            }
        }
        // A halo keeps it visible on a bar of its own colour.
        g.setPaint(Palette.faded(palette.background(), 0.6));
        g.setStroke(new BasicStroke(2.6f));
        g.draw(whisker);
        g.setPaint(palette.text());
        g.setStroke(new BasicStroke(1));
        g.draw(whisker);
    }

    private double pixel(double value, Rectangle2D area) {
        return axis.valueToJava2D(axis.getRange().constrain(value), area, RectangleEdge.BOTTOM);
    }
}
