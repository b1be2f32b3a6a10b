package org.sweepscope.model.explain;

import java.util.List;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.PointDetail;

/** Reads the signs of what holds a point back. */
public final class Signs {
    private Signs() {}

    /** {@code sweep} is the point's {@link PointSweep}. Quick where there is no detail. */
    public static Diagnosis diagnose(Point point, List<Point> sweep, PointDetail detail) {
        return new Diagnosis("Nothing can be told about this point.", List.of(), List.of());
    }
}
