package org.sweepscope.model.analysis.noise;

import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The middle of several changes, which one stray measurement does not move. */
public final class Median {
    private Median() {}

    /** Of an even number of values, the mean of the middle two. */
    public static OptionalDouble of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
    }
}
