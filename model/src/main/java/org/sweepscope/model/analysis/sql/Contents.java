package org.sweepscope.model.analysis.sql;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.StoredRow;

/** The rows of the views, derived by the same code as the chart's points.  */
record Contents(ResultStore store, Progress progress) {
    /** A point, and whether each rule for choosing among runs keeps it. */
    record Chosen(Point point, boolean latest, boolean published) {}

    record Reading(Point point, Metric metric, double value) {}

    void points(Consumer<Chosen> rows) {
        store.allPoints(progress).forEach(points -> {
            Set<Point> latest = kept(Runs.LATEST, points);
            Set<Point> published = kept(Runs.PUBLISHED, points);
            points.forEach(point -> rows.accept(new Chosen(point, latest.contains(point), published.contains(point))));
        });
    }

    void metrics(Consumer<Reading> rows) {
        store.allPoints(progress).forEach(points -> {
            for (Metric metric : Metrics.namedBy(points)) {
                for (Point point : points) {
                    metric.of(point).ifPresent(value -> rows.accept(new Reading(point, metric, value)));
                }
            }
        });
    }

    void evals(Consumer<EvalScore> rows) {
        store.models().forEach(model -> store.evals(model).forEach(rows));
    }

    void observations(Consumer<StoredRow> rows) {
        store.rows(rows);
    }

    void imports(Consumer<ImportReport> rows) {
        store.imports().forEach(rows);
    }

    private static Set<Point> kept(Runs rule, List<Point> points) {
        Set<Point> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(rule.select(points));
        return kept;
    }
}
