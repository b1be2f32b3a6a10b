package org.sweepscope.model.analysis;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/** The points of one benchmark that a choice of runs lets count. Views that agree in both share them. */
final class Candidates {
    private final List<Point> given;
    private final Benchmark benchmark;
    private final Runs runs;
    private final List<Point> own;
    private final PointIndex index;
    private @Nullable PointIndex lost;

    Candidates(List<Point> given, Benchmark benchmark, Runs runs) {
        this.given = given;
        this.benchmark = benchmark;
        this.runs = runs;
        own = given.stream()
                .filter(point -> point.workload().equals(benchmark.workload())
                        && point.deployment().model().equals(benchmark.model()))
                .toList();
        index = new PointIndex(runs.select(own));
    }

    /** These if they are the view's, else the view's among the same points. */
    Candidates serving(View view) {
        return view.benchmark().equals(benchmark) && view.runs() == runs
                ? this
                : new Candidates(given, view.benchmark(), view.runs());
    }

    /** From all runs. */
    List<Point> own() {
        return own;
    }

    PointIndex index() {
        return index;
    }

    int superseded() {
        return own.size() - index.points().size();
    }

    /** The points that nothing measured again, and that a narrower rerun of their curve hides all the same. */
    synchronized PointIndex lost() {
        if (lost == null) {
            Set<String> kept = index.points().stream().map(Point::id).collect(Collectors.toSet());
            lost = new PointIndex(Runs.LATEST.select(own).stream()
                    .filter(point -> !kept.contains(point.id()))
                    .toList());
        }
        return lost;
    }
}
