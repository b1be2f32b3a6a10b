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

    static void line(Graphics2D g, Color color, double x1, double y1, double x2, double y2) {
        g.setPaint(color);
        g.setStroke(new BasicStroke(1));
        g.draw(new Line2D.Double(x1, y1, x2, y2));
    }
}
