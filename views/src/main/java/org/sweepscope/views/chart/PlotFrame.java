package org.sweepscope.views.chart;

import java.awt.geom.Rectangle2D;
import org.jfree.chart.plot.XYPlot;

/** A pair of axes, and the pixels that lie between them. */
record PlotFrame(Projection.Scale across, Projection.Scale up, Rectangle2D area) {
    /** For the ranges that the plot's axes have now. */
    static PlotFrame of(XYPlot plot, Rectangle2D area) {
        return new PlotFrame(
                Projection.Scale.of(plot.getDomainAxis(), area.getMinX(), area.getMaxX()),
                Projection.Scale.of(plot.getRangeAxis(), area.getMaxY(), area.getMinY()),
                area);
    }

    /** The values under a rectangle of pixels, which may reach outside the area. */
    Viewport under(double x, double y, double width, double height) {
        return new Viewport(across.value(x), across.value(x + width), up.value(y + height), up.value(y));
    }
}
