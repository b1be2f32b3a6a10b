package org.sweepscope.model.analysis;

/** Which way a metric improves. */
public enum Direction {
    LOWER,
    HIGHER;

    /** The value on a scale where more is always better. */
    public double merit(double value) {
        return this == HIGHER ? value : -value;
    }
}
