package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;

/** A chart that stands alone: with title, legend, filters, credit and date. It needs no display. */
public final class ChartExport {
    /** The size of the footer and the ticks. */
    public static final float SMALL_TEXT = 11;

    private static final double NARROW = 720;
    private static final double SHRINK_STEP = 0.97;
    private static final double LEAST_SHRINK = 0.25;

    /** The share of a line that stays free, since a viewer of an SVG may set it in a wider typeface. */
    private static final double SLACK = 0.06;

    private static final Pattern WORD_START = Pattern.compile("(?<= )(?=[^ ·])");

    private final JFreeChart chart;
    private final Dimension leastPlot;
    private final IdentityHashMap<TextTitle, String> unwrapped = new IdentityHashMap<>();

    /** {@code zoom} is null for the whole figure. */
    public ChartExport(Figure figure, Palette palette, @Nullable Viewport zoom, LocalDate today) {
        this(new FrontsDrawing(figure, zoom), Styling.NONE, palette, today);
    }

    public ChartExport(Drawing drawing, Styling styling, Palette palette, LocalDate today) {
        Caption caption = Caption.own(drawing, styling, today).styled(styling);
        chart = drawing.chart(palette, styling);
        leastPlot = drawing.leastSize();
        chart.removeLegend();
        chart.setPadding(new RectangleInsets(12, 8, 8, 8));
        if (styling.shows(Styling.Part.TITLE) && !caption.title().isBlank()) {
            chart.setTitle(
                    text(caption.title(), ChartFonts.bold(19, caption.title()), palette.text(), RectangleEdge.TOP));
        }
        if (styling.shows(Styling.Part.SUBTITLE) && !caption.scope().isBlank()) {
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
            if (!line.isBlank()) {
                chart.addSubtitle(
                        text(line, ChartFonts.regular(SMALL_TEXT, line), palette.muted(), RectangleEdge.BOTTOM));
            }
        }
    }

    /** Draws on any surface, bitmap or vector. Throws {@link SweepscopeException} where the words alone fill it. */
    public void draw(Graphics2D g, double width, double height) {
        double shrink = shrink(width, height);
        AffineTransform before = g.getTransform();
        g.scale(shrink, shrink);
        chart.draw(g, new Rectangle2D.Double(0, 0, width / shrink, height / shrink));
        g.setTransform(before);
    }

    /** By how much all is drawn smaller on a page of this size, so that the plot keeps its room: 1 for not at all. */
    public double shrink(double width, double height) {
        Graphics2D ruler = ChartFonts.ruler();
        try {
            double shrink = Math.min(1, width / leastPlot.getWidth());
            while (height / shrink - arrangeWords(ruler, width / shrink) < leastPlot.getHeight()) {
                shrink *= SHRINK_STEP;
                if (shrink < LEAST_SHRINK) {
                    throw new SweepscopeException(
                            "The figure does not fit this page. Shorten its words, or choose a larger size.");
                }
            }
            return shrink;
        } finally {
            ruler.dispose();
        }
    }

    /** Fits the words to a page of this width, and gives the height that they take from the plot. */
    private double arrangeWords(Graphics2D ruler, double width) {
        List<Title> words = new ArrayList<>(chart.getSubtitles());
        TextTitle heading = chart.getTitle();
        if (heading != null) {
            heading.setFont(ChartFonts.bold(width < NARROW ? 15 : 19, heading.getText()));
            words.add(heading);
        }
        RectangleConstraint room = new RectangleConstraint(
                new Range(0, chart.getPadding().trimWidth(width)), new Range(0, Integer.MAX_VALUE));
        double height = chart.getPadding().extendHeight(0);
        for (Title title : words) {
            if (title instanceof TextTitle text) {
                double line = text.getPadding().trimWidth(room.getWidthRange().getUpperBound()) - width * SLACK;
                text.setText(wrapped(
                        unwrapped.computeIfAbsent(text, TextTitle::getText),
                        part -> text.getFont()
                                .getStringBounds(part, ruler.getFontRenderContext())
                                .getWidth(),
                        line));
            }
            height += title.arrange(ruler, room).getHeight();
        }
        return height;
    }

    /** Breaks lines at spaces only. JFreeChart would also break after a hyphen, in the middle of a date. */
    private static String wrapped(String text, ToDoubleFunction<String> width, double room) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            StringBuilder line = new StringBuilder();
            double used = 0;
            for (String word : WORD_START.split(paragraph, -1)) {
                if (used > 0 && used + width.applyAsDouble(word.stripTrailing()) > room) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    used = 0;
                }
                line.append(word);
                used += width.applyAsDouble(word);
            }
            lines.add(line.toString());
        }
        return String.join("\n", lines);
    }

    static TextTitle text(String text, Font font, Color color, RectangleEdge edge) {
        TextTitle title = new TextTitle(text, font);
        title.setPaint(color);
        title.setPosition(edge);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        title.setPadding(2, 10, 2, 0);
        return title;
    }

    static LegendTitle legend(LegendItemCollection items, Palette palette) {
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
