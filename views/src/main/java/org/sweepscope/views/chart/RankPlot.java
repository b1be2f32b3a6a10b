package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.sweepscope.model.results.Point;

/** A plot that is laid out like a table, and knows which point each of its places stands for. */
abstract class RankPlot extends Plot {
    private static final long serialVersionUID = 1L;
    static final double MARGIN = 10;

    final Palette palette;
    private final transient Map<Rectangle2D, Point> places = new LinkedHashMap<>();
    private double scale = 1;

    RankPlot(Palette palette) {
        this.palette = palette;
    }

    /** In a smaller area, all of it shrinks. */
    abstract double leastWidth();

    /** A page with less is drawn smaller. */
    abstract double leastHeight();

    /** The height at which nothing is left out or squeezed. */
    abstract double fullHeight();

    /** Paints from the origin. */
    abstract void paint(Graphics2D g, double width, double height);

    JFreeChart chart() {
        return ChartBuilder.chart(this, palette);
    }

    @Override
    public final String getPlotType() {
        return "Ranking";
    }

    @Override
    public final void draw(Graphics2D g, Rectangle2D area, Point2D anchor, PlotState parent, PlotRenderingInfo info) {
        places.clear();
        AffineTransform before = g.getTransform();
        scale = Math.min(1, area.getWidth() / leastWidth());
        g.translate(area.getX(), area.getY());
        g.scale(scale, scale);
        paint(g, area.getWidth() / scale, area.getHeight() / scale);
        g.setTransform(before);
    }

    final void leadsTo(Rectangle2D place, Point point) {
        places.put(place, point);
    }

    /** What was last drawn at this distance from the plot's corner. */
    final Optional<Point> pointAt(double x, double y) {
        return places.entrySet().stream()
                .filter(place -> place.getKey().contains(x / scale, y / scale))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A size, weight and colour of text. */
    record Pen(float size, boolean bold, Color color) {
        double width(String text) {
            return ChartFonts.width(text, size, bold);
        }

        double widest(Stream<String> texts) {
            return texts.mapToDouble(this::width).max().orElse(0);
        }

        /** From {@code x}, with an ellipsis where it would take more than {@code room}. */
        void left(Graphics2D g, String text, double x, double baseline, double room) {
            String shown = text;
            for (int end = text.length() - 1; end > 0 && width(shown) > room + 0.5; end--) {
                shown = text.substring(0, end).stripTrailing() + "…";
            }
            if (!shown.isEmpty()) {
                g.setFont(bold ? ChartFonts.bold(size, shown) : ChartFonts.regular(size, shown));
                g.setPaint(color);
                g.drawString(shown, (float) x, (float) baseline);
            }
        }

        void right(Graphics2D g, String text, double x, double baseline) {
            left(g, text, x - width(text), baseline, Double.MAX_VALUE);
        }

        void centred(Graphics2D g, String text, double x, double baseline, double room) {
            left(g, text, x - Math.min(room, width(text)) / 2, baseline, room);
        }
    }

    static void line(Graphics2D g, Color color, double x1, double y1, double x2, double y2) {
        g.setPaint(color);
        g.setStroke(new BasicStroke(1));
        g.draw(new Line2D.Double(x1, y1, x2, y2));
    }
}
