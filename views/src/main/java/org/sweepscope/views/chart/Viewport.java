package org.sweepscope.views.chart;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.Samples;

/** The part of the plane that a chart shows, in the metrics' units. */
public record Viewport(double left, double right, double bottom, double top) {
    private static final double MOST = 0.75;

    /** The tightest that holds the samples. With none, its edges are infinite and the wrong way round. */
    static Viewport bounds(List<Sample> samples) {
        return bounds(
                samples.size(), i -> samples.get(i).x(), i -> samples.get(i).y());
    }

    static Viewport bounds(Samples samples) {
        return bounds(samples.size(), samples::x, samples::y);
    }

    private static Viewport bounds(int size, IntToDoubleFunction xs, IntToDoubleFunction ys) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double x = xs.applyAsDouble(i);
            double y = ys.applyAsDouble(i);
            left = Math.min(left, x);
            right = Math.max(right, x);
            bottom = Math.min(bottom, y);
            top = Math.max(top, y);
        }
        return new Viewport(left, right, bottom, top);
    }

    /** With room for the markers at the edges. */
    Viewport padded(boolean logX, boolean logY) {
        double[] x = span(left, right, logX);
        double[] y = span(bottom, top, logY);
        return new Viewport(x[0], x[1], y[0], y[1]);
    }

    /** Whether it takes up so much of the other, both ways, that showing all of that costs little. */
    boolean fills(Viewport other, boolean logX, boolean logY) {
        return length(left, right, logX) >= MOST * length(other.left, other.right, logX)
                && length(bottom, top, logY) >= MOST * length(other.bottom, other.top, logY);
    }

    private static double length(double low, double high, boolean log) {
        return log ? Math.log(high / low) : high - low;
    }

    /** Widened, if need be, to hold a place with a margin. */
    Viewport including(double x, double y, boolean logX, boolean logY) {
        double[] across = reach(left, right, x, logX);
        double[] up = reach(bottom, top, y, logY);
        return new Viewport(across[0], across[1], up[0], up[1]);
    }

    private static double[] reach(double low, double high, double value, boolean log) {
        if ((value >= low && value <= high) || (log && value <= 0)) {
            return new double[] {low, high};
        }
        double[] wider = span(Math.min(low, value), Math.max(high, value), log);
        return value < low ? new double[] {wider[0], high} : new double[] {low, wider[1]};
    }

    boolean contains(Sample sample) {
        return contains(sample.x(), sample.y());
    }

    private boolean contains(double x, double y) {
        return x >= left && x <= right && y >= bottom && y <= top;
    }

    int countOutside(Samples samples) {
        int outside = 0;
        for (int i = 0; i < samples.size(); i++) {
            outside += contains(samples.x(i), samples.y(i)) ? 0 : 1;
        }
        return outside;
    }

    /** A logarithmic axis cannot reach down to zero. */
    public boolean suits(Figure figure) {
        return (left > 0 || !figure.logX()) && (bottom > 0 || !figure.logY());
    }

    /** False once zooming has gone past what a double can tell apart or hold. */
    public boolean usable() {
        return right - left > Math.abs(right) * 1e-6
                && top - bottom > Math.abs(top) * 1e-6
                && DoubleStream.of(left, right, bottom, top)
                        .map(Math::abs)
                        .allMatch(size -> size < 1e18 && (size == 0 || size > 1e-18));
    }

    private static double[] span(double low, double high, boolean log) {
        if (low > high) {
            return new double[] {log ? 1 : 0, 10};
        }

        if (log) {
            double margin = Math.max(1.1, Math.pow(high / low, 0.06));
            return new double[] {low / margin, high * margin};
        }
        double margin = high > low ? 0.08 * (high - low) : high == 0 ? 1 : 0.2 * Math.abs(high);
        margin = Math.max(margin, 1e-4 * Math.abs(high));
        // An axis that comes near zero starts there, or just short of it where a marker would be cut.
        return new double[] {low >= 0 && low < high / 3 ? Math.min(0, low - margin / 4) : low - margin, high + margin};
    }
}
