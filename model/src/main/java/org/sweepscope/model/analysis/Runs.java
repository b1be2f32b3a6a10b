package org.sweepscope.model.analysis;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.points.Recency;

/** Which runs supply the points, when one thing was measured more than once. */
public enum Runs {
    /** The newest point of each deployment, recipe and concurrency. */
    LATEST("Latest of each point"),
    /** Upstream's rule: the newest run with any point on a curve supplies all of that curve. */
    PUBLISHED("Latest whole curves"),
    ALL("All runs");

    private final String title;

    Runs(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The points that count, in their given order. All must be of one benchmark. */
    public List<Point> select(List<Point> points) {
        return selection().map(chosen -> chosen.of(points)).orElse(points);
    }

    /** Empty where every point counts. */
    Optional<PointSelection> selection() {
        return switch (this) {
            case LATEST -> Optional.of(new PointSelection.Latest());
            case PUBLISHED -> Optional.of(new PointSelection.Published());
            case ALL -> Optional.empty();
        };
    }

    /** The points that no other is known to be newer than. */
    public static List<Point> newest(List<Point> points) {
        return Recency.newest(points);
    }
}
