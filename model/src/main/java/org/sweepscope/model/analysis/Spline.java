package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Steffen's monotone cubic (1990), with the end conditions that the official dashboard uses. */
public final class Spline {
    private final double[] x;
    private final double[] y;
    private final double[] tangents;
    private final DoubleSummaryStatistics range;

    /** Needs at least two knots, by strictly rising {@code x}. */
    public Spline(double[] x, double[] y) {
        this.x = x;
        this.y = y;
        range = Arrays.stream(y).summaryStatistics();
        int last = x.length - 1;
        tangents = new double[x.length];
        for (int i = 1; i < last; i++) {
            double before = secant(i - 1);
            double after = secant(i);
            double parabola = (before * width(i) + after * width(i - 1)) / (width(i - 1) + width(i));
            double size = Math.min(2 * Math.min(Math.abs(before), Math.abs(after)), Math.abs(parabola));
            tangents[i] = before * after > 0 ? Math.copySign(size, before) : 0;
        }
        // With two knots the first end sees a tangent of 0 at the second, so the curve is not a straight line.
        tangents[0] = (3 * secant(0) - tangents[1]) / 2;
        tangents[last] = (3 * secant(last - 1) - tangents[last - 1]) / 2;
    }

    double tangent(int knot) {
        return tangents[knot];
    }

    public double at(double place) {
        int found = Arrays.binarySearch(x, place);
        int i = Math.max(0, Math.min(x.length - 2, found >= 0 ? found - 1 : -found - 2));
        double t = (place - x[i]) / width(i);
        double rest = 1 - t;
        double value = rest * rest * ((1 + 2 * t) * y[i] + t * width(i) * tangents[i])
                + t * t * ((1 + 2 * rest) * y[i + 1] - rest * width(i) * tangents[i + 1]);
        return Math.max(range.getMin(), Math.min(range.getMax(), value));
    }

    private double width(int i) {
        return x[i + 1] - x[i];
    }

    private double secant(int i) {
        return (y[i + 1] - y[i]) / width(i);
    }
}
