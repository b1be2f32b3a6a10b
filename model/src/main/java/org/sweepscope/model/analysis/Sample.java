package org.sweepscope.model.analysis;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;

/** A point at its place on a view's axes, in the metrics' units. */
public record Sample(Point point, double x, double y) {
    // The generated methods would walk every metric of the point.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sample sample
                && Double.compare(x, sample.x) == 0
                && Double.compare(y, sample.y) == 0
                && point.id().equals(sample.point.id());
    }

    @Override
    public int hashCode() {
        return point.id().hashCode();
    }
}
