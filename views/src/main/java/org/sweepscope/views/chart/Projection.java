package org.sweepscope.views.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.sweepscope.model.analysis.Sample;

/** Between values and pixels, for a plot whose data was drawn in {@code area}. */
record Projection(Scale across, Scale up, Rectangle2D area, Panel panel) {
    /** One axis. JFreeChart's own take the logarithms of their range again for each value. */
    record Scale(boolean log, double origin, double originPixel, double pixelsPerUnit) {
        static Scale of(ValueAxis axis, double lowPixel, double highPixel) {
            boolean log = axis instanceof LogAxis;
            double low = log ? Math.log(axis.getLowerBound()) : axis.getLowerBound();
            double high = log ? Math.log(axis.getUpperBound()) : axis.getUpperBound();
            return new Scale(log, low, lowPixel, (highPixel - lowPixel) / (high - low));
        }

        double pixel(double value) {
            return pixelAlong(log ? Math.log(value) : value);
        }

        /** For a value, or on a logarithmic axis for its logarithm. */
        double pixelAlong(double distance) {
            return originPixel + (distance - origin) * pixelsPerUnit;
        }

        double value(double pixel) {
            double linear = origin + (pixel - originPixel) / pixelsPerUnit;
            return log ? Math.exp(linear) : linear;
        }
    }

    /** For the ranges that the plot's axes have now. */
    Projection(XYPlot plot, Rectangle2D area, Panel panel) {
        this(PlotFrame.of(plot, area), panel);
    }

    private Projection(PlotFrame frame, Panel panel) {
        this(frame.across(), frame.up(), frame.area(), panel);
    }

    PlotFrame frame() {
        return new PlotFrame(across, up, area);
    }

    Point2D at(Sample sample) {
        return at(sample.x(), sample.y());
    }

    Point2D at(double x, double y) {
        return new Point2D.Double(pixelX(x), pixelY(y));
    }

    double pixelX(double value) {
        return across.pixel(value);
    }

    double pixelY(double value) {
        return up.pixel(value);
    }

    double valueX(double pixel) {
        return across.value(pixel);
    }
}
