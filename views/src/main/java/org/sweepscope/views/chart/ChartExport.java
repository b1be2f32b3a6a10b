package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;

/** A chart that stands alone: with title, legend, filters, credit and date. It needs no display. */
public final class ChartExport {
    private static final Shape LEGEND_LINE = new Line2D.Double(-14, 0, 14, 0);

    private final JFreeChart chart;

    /** {@code zoom} is null for the whole figure. */
    public ChartExport(Figure figure, Palette palette, @Nullable Viewport zoom, LocalDate today) {
        Caption caption = Caption.of(figure, zoom, today);
        chart = ChartBuilder.build(figure, palette, zoom, Surface.VECTOR);
        chart.setPadding(new RectangleInsets(16, 14, 12, 10));
        chart.setTitle(text(caption.title(), ChartFonts.bold(19, caption.title()), palette.text(), RectangleEdge.TOP));
        chart.addSubtitle(
                text(caption.scope(), ChartFonts.regular(12, caption.scope()), palette.muted(), RectangleEdge.TOP));
        if (figure.analysis().synthetic()) {
            chart.addSubtitle(text(Caption.SYNTHETIC, ChartFonts.bold(12, ""), palette.warning(), RectangleEdge.TOP));
        }
        chart.addSubtitle(legend(figure, palette));
        // Titles stack inwards from their edge, so the last line is added first.
        for (String line : List.of(caption.credit(), caption.notes())) {
            chart.addSubtitle(text(line, ChartFonts.regular(11, line), palette.muted(), RectangleEdge.BOTTOM));
        }
    }

    /** Draws on any surface, bitmap or vector. */
    public void draw(Graphics2D g, double width, double height) {
        chart.draw(g, new Rectangle2D.Double(0, 0, width, height));
    }

    private static TextTitle text(String text, Font font, Color color, RectangleEdge edge) {
        TextTitle title = new TextTitle(text, font);
        title.setPaint(color);
        title.setPosition(edge);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        title.setPadding(2, 10, 2, 10);
        return title;
    }

    private static LegendTitle legend(Figure figure, Palette palette) {
        LegendItemCollection items = new LegendItemCollection();
        StringBuilder names = new StringBuilder();
        for (LegendEntry entry : LegendEntry.of(figure, palette)) {
            boolean hollow = entry.marker().hollow() || entry.ring();
            items.add(new LegendItem(
                    entry.label(),
                    null,
                    null,
                    null,
                    entry.kind() != LegendEntry.Kind.OVERALL,
                    entry.shape(),
                    true,
                    hollow ? palette.background() : entry.color(),
                    hollow,
                    entry.color(),
                    entry.outline(),
                    entry.line(),
                    entry.line() ? LEGEND_LINE : new Line2D.Double(),
                    entry.stroke(),
                    entry.color()));
            names.append(entry.label());
        }
        LegendTitle legend = new LegendTitle(() -> items);
        legend.setPosition(RectangleEdge.TOP);
        legend.setHorizontalAlignment(HorizontalAlignment.LEFT);
        legend.setItemFont(ChartFonts.regular(12, names.toString()));
        legend.setItemPaint(palette.text());
        legend.setItemLabelPadding(new RectangleInsets(3, 5, 3, 12));
        legend.setPadding(8, 8, 2, 8);
        return legend;
    }
}
