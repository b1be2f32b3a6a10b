package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;

/** One metric's value for each of a list of points. */
final class MetricColumn {
    private final double[] values;
    private final boolean complete;
    private double @Nullable [] logarithms;

    MetricColumn(List<Point> points, Metric metric) {
        values = points.stream()
                .mapToDouble(point -> metric.of(point).orElse(Double.NaN))
                .toArray();
        complete = Arrays.stream(values).noneMatch(Double::isNaN);
    }

    /** Whether every point has the metric. */
    boolean complete() {
        return complete;
    }

    boolean has(int row) {
        return !Double.isNaN(values[row]);
    }

    double at(int row) {
        return values[row];
    }

    /** By row. */
    synchronized double[] logarithms() {
        if (logarithms == null) {
            logarithms = Arrays.stream(values).map(Math::log).toArray();
        }
        return logarithms;
    }

    /** All rows by rising value, and equal values by rising row. */
    IntStream rising() {
        double[] ranked = values.clone();
        Arrays.sort(ranked);
        // A row goes into a long below the rank of its value, which sorts without boxing.
        return IntStream.range(0, values.length)
                .mapToLong(row -> ((long) Arrays.binarySearch(ranked, values[row]) << Integer.SIZE) | row)
                .sorted()
                .mapToInt(packed -> (int) packed);
    }
}
