package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;

/** A chart that stands alone: with title, legend, filters, credit and date. It needs no display. */
public final class ChartExport {
    private final JFreeChart chart;

    /** {@code zoom} is null for the whole figure. */
    public ChartExport(Figure figure, Palette palette, @Nullable Viewport zoom, LocalDate today) {
        this(new FrontsDrawing(figure, zoom), Styling.NONE, palette, today);
    }

    public ChartExport(Drawing drawing, Styling styling, Palette palette, LocalDate today) {
        Caption caption = drawing.caption(styling, today).styled(styling);
        chart = drawing.chart(palette, styling);
        chart.removeLegend();
        chart.setPadding(new RectangleInsets(16, 14, 12, 10));
        if (styling.shows(Styling.Part.TITLE)) {
            chart.setTitle(
                    text(caption.title(), ChartFonts.bold(19, caption.title()), palette.text(), RectangleEdge.TOP));
        }
        if (styling.shows(Styling.Part.SUBTITLE)) {
            chart.addSubtitle(
                    text(caption.scope(), ChartFonts.regular(12, caption.scope()), palette.muted(), RectangleEdge.TOP));
        }
        if (drawing.synthetic()) {
            chart.addSubtitle(text(Caption.SYNTHETIC, ChartFonts.bold(12, ""), palette.warning(), RectangleEdge.TOP));
        }
        if (styling.shows(Styling.Part.LEGEND)) {
            chart.addSubtitle(legend(drawing.legend(palette, styling), palette));
        }
        // Titles stack inwards from their edge, so the last line is added first.
        for (String line : List.of(caption.credit(), styling.shows(Styling.Part.FOOTER) ? caption.notes() : "")) {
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

    private static LegendTitle legend(LegendItemCollection items, Palette palette) {
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < items.getItemCount(); i++) {
            names.append(items.get(i).getLabel());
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
