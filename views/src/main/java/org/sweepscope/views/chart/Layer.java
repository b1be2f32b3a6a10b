package org.sweepscope.views.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;

/** Something drawn on the plot that depends on where the points fall in pixels. */
abstract class Layer extends AbstractXYAnnotation {
    private final Panel panel;

    Layer(Panel panel) {
        this.panel = panel;
    }

    abstract void paint(Graphics2D g, Projection projection);

    @Override
    public final void draw(
            Graphics2D g, XYPlot plot, Rectangle2D area, ValueAxis x, ValueAxis y, int index, PlotRenderingInfo info) {
        paint(g, new Projection(plot, area, panel));
    }
}
