package org.sweepscope.model.analysis.signs;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Recency;

/** The points that differ from one point in their concurrency alone. */
public final class PointSweep {
    private PointSweep() {}

    /** One for each concurrency of the point's deployment and run, rising. Its own recipe wins where two were measured. */
    public static List<Point> of(Point point, Collection<Point> among) {
        Map<Integer, Point> byConcurrency = new TreeMap<>();
        Object run = Recency.origin(point);
        for (Point other : among) {
            if (other.deployment().equals(point.deployment())
                    && other.workload().equals(point.workload())
                    && Objects.equals(other.dataset(), point.dataset())
                    && Recency.origin(other).equals(run)) {
                byConcurrency.merge(
                        other.conc(),
                        other,
                        (first, next) -> Objects.equals(first.fingerprint(), point.fingerprint()) ? first : next);
            }
        }
        byConcurrency.put(point.conc(), point);
        return List.copyOf(byConcurrency.values());
    }
}
