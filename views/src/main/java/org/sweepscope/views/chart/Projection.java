package org.sweepscope.views.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.sweepscope.model.analysis.Sample;

/** Between values and pixels, for a plot whose data was drawn in {@code area}. */
record Projection(XYPlot plot, Rectangle2D area, Panel panel) {
    Point2D at(Sample sample) {
        return at(sample.x(), sample.y());
    }

    Point2D at(double x, double y) {
        return new Point2D.Double(pixelX(x), plot.getRangeAxis().valueToJava2D(y, area, RectangleEdge.LEFT));
    }

    double pixelX(double value) {
        return plot.getDomainAxis().valueToJava2D(value, area, RectangleEdge.BOTTOM);
    }

    /** The values under a rectangle of pixels, which may reach outside the area. */
    Viewport under(double x, double y, double width, double height) {
        return new Viewport(valueX(x), valueX(x + width), valueY(y + height), valueY(y));
    }

    double valueX(double pixel) {
        return plot.getDomainAxis().java2DToValue(pixel, area, RectangleEdge.BOTTOM);
    }

    private double valueY(double pixel) {
        return plot.getRangeAxis().java2DToValue(pixel, area, RectangleEdge.LEFT);
    }
}
