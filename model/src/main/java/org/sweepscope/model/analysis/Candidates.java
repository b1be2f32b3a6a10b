package org.sweepscope.model.analysis;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;

/** The points of one benchmark that some days and a choice of runs let count. Views that agree in all three share them. */
final class Candidates {
    private final BenchmarkPoints points;
    private final Runs runs;
    private final DateSpan dates;
    private final PointIndex index;
    private @Nullable PointIndex lost;

    Candidates(BenchmarkPoints source, View view) {
        points = source.sibling(view.benchmark()).within(view.dates());
        runs = view.runs();
        dates = view.dates();
        index = new PointIndex(points.of(runs));
    }

    /** These if they are the view's, else the view's from the same source. */
    Candidates serving(View view) {
        return view.benchmark().equals(points.benchmark())
                        && view.runs() == runs
                        && view.dates().equals(dates)
                ? this
                : new Candidates(points, view);
    }

    BenchmarkPoints points() {
        return points;
    }

    PointIndex index() {
        return index;
    }

    /** Another program may have imported more since the points were counted. */
    int superseded() {
        return Math.max(0, points.size() - index.points().size());
    }

    /** The points that nothing measured again, and that a narrower rerun of their curve hides all the same. */
    synchronized PointIndex lost() {
        if (lost == null) {
            Set<String> kept = index.points().stream().map(Point::id).collect(Collectors.toSet());
            lost = new PointIndex(points.latest().stream()
                    .filter(point -> !kept.contains(point.id()))
                    .toList());
        }
        return lost;
    }
}
