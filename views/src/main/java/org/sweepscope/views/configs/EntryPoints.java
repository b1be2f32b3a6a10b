package org.sweepscope.views.configs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.link.RowPoints;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.link.LinkedResults;

/** What was measured of some rows, worked out off the JavaFX thread. */
@Internal
public record EntryPoints(Map<RowId, Measured> rows) {
    /** A row's newest points, by concurrency. */
    record Measured(List<Shown> points, List<Integer> neverMeasured, List<Integer> unlisted) {}

    /** A point with its values on the default axes, and the rows that it matches. */
    record Shown(Point point, String values, Link link) {}

    static Optional<EntryPoints> of(LinkedResults.Joined joined, String key) {
        return joined.state()
                .workspace()
                .entry(key)
                .flatMap(entry ->
                        ofRows(joined, entry.rows().stream().map(Row::id).toList()));
    }

    /** Empty while there are no results at all. */
    public static Optional<EntryPoints> ofRows(LinkedResults.Joined joined, List<RowId> rows) {
        if (joined.points().benchmarks().isEmpty()) {
            return Optional.empty();
        }
        Measurements measurements = joined.measurements();
        return Optional.of(new EntryPoints(rows.stream()
                .flatMap(id -> joined.state().workspace().row(id).stream())
                .collect(Collectors.toMap(Row::id, row -> measured(measurements.of(row), joined.links())))));
    }

    private static Measured measured(RowPoints own, Links links) {
        List<Point> latest = own.latest();
        List<Shown> points = List.of();
        if (!latest.isEmpty()) {
            Point first = latest.get(0);
            Axes axes = new Analysis(View.of(Benchmark.of(first)), latest).axes();
            points = latest.stream()
                    .map(point -> new Shown(point, values(point, axes), links.link(point)))
                    .toList();
        }
        return new Measured(
                points,
                own.neverMeasured(),
                own.latestUnlisted().stream().map(Point::conc).distinct().toList());
    }

    private static String values(Point point, Axes axes) {
        return Stream.of(axes.x(), axes.y())
                .flatMap(metric ->
                        metric.of(point).stream().mapToObj(value -> metric.label() + ": " + metric.format(value)))
                .collect(Collectors.joining("\n"));
    }
}
