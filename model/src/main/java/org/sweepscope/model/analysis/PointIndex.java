package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/**
 * A list of points as columns. It holds only what no filter changes, each column made when first asked for, so that a
 * filter costs a few passes over arrays. A point's row is its place in the list. Safe for several threads.
 */
final class PointIndex {
    /** Enough for both axes and a few limits; a benchmark has dozens of metrics. */
    private static final int METRICS_KEPT = 8;

    /** A priced metric keeps its id when the prices change. */
    private record Reading(Metric metric, Prices prices) {}

    private record Sorted(Reading by, PointIndex index) {}

    private record Grouping(List<Facet> by, boolean datasetsApart) {}

    private final List<Point> points;
    private final Column<Deployment> deployments;

    private final Map<Facet, Column<String>> facets = new EnumMap<>(Facet.class);
    private final Map<Trait, BitSet> traits = new EnumMap<>(Trait.class);
    private final Map<Grouping, Column<Group>> groups = new HashMap<>();
    private final Map<Reading, MetricColumn> metrics = new LinkedHashMap<>();
    private @Nullable Column<Optional<String>> datasets;
    private @Nullable Sorted sorted;

    PointIndex(List<Point> points) {
        this.points = points;
        deployments = Column.of(points, Point::deployment);
    }

    List<Point> points() {
        return points;
    }

    /** The same points by rising value, so that passes in that order read each column from start to end. */
    synchronized PointIndex sortedBy(Metric metric, Prices prices) {
        Reading key = new Reading(metric, prices);
        if (sorted == null || !sorted.by().equals(key)) {
            sorted = new Sorted(
                    key,
                    new PointIndex(metric(metric, prices)
                            .rising()
                            .mapToObj(points::get)
                            .toList()));
        }
        return sorted.index();
    }

    Subset admittedBy(Filters filters) {
        int[] all = new int[points.size()];
        Arrays.setAll(all, row -> row);
        Subset admitted = new Subset(this, all);
        for (Facet facet : filters.admitted().keySet()) {
            admitted = admitted.where(facet(facet).rowsWhere(filters.values(facet)::contains));
        }
        return admitted;
    }

    Column<Deployment> deployments() {
        return deployments;
    }

    synchronized Column<Optional<String>> datasets() {
        if (datasets == null) {
            datasets = Column.of(points, point -> Optional.ofNullable(point.dataset()));
        }
        return datasets;
    }

    synchronized Column<String> facet(Facet facet) {
        return facets.computeIfAbsent(facet, unseen -> column(facet != Facet.RUN, facet::of));
    }

    synchronized Column<Group> groups(List<Facet> by, boolean datasetsApart) {
        return groups.computeIfAbsent(
                new Grouping(by, datasetsApart),
                unseen ->
                        column(!datasetsApart && !by.contains(Facet.RUN), point -> Group.of(point, by, datasetsApart)));
    }

    private <T> Column<T> column(boolean followsDeployment, Function<Point, T> property) {
        return followsDeployment ? deployments.derive(property) : Column.of(points, property);
    }

    synchronized BitSet rowsWith(Trait trait) {
        return traits.computeIfAbsent(trait, unseen -> {
            BitSet rows = new BitSet();
            IntStream.range(0, points.size())
                    .filter(row -> trait.of(points.get(row)))
                    .forEach(rows::set);
            return rows;
        });
    }

    /** {@code prices} are those that the metric was given, if it needs any. */
    synchronized MetricColumn metric(Metric metric, Prices prices) {
        Reading key = new Reading(metric, prices);
        MetricColumn column =
                Objects.requireNonNullElseGet(metrics.remove(key), () -> new MetricColumn(points, metric));
        metrics.put(key, column);
        if (metrics.size() > METRICS_KEPT) {
            metrics.remove(metrics.keySet().iterator().next());
        }
        return column;
    }
}
