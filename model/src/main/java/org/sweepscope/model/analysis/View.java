package org.sweepscope.model.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Benchmark;

/**
 * A question to ask of the results.
 *
 * @param x null for the default of the workload; likewise {@code y}
 * @param by one front is taken for each combination of these facets' values
 */
public record View(
        Benchmark benchmark,
        Filters filters,
        @Nullable Metric x,
        @Nullable Metric y,
        List<Facet> by,
        Runs runs) {
    public static final List<Facet> DEFAULT_BY = List.of(Facet.GPU, Facet.TOPOLOGY);

    public View {
        by = by.stream().distinct().toList();
    }

    public static View of(Benchmark benchmark) {
        return new View(benchmark, Filters.NONE, null, null, DEFAULT_BY, Runs.LATEST);
    }

    public View withFilters(Filters changed) {
        return new View(benchmark, changed, x, y, by, runs);
    }

    public View withAxes(@Nullable Metric newX, @Nullable Metric newY) {
        return new View(benchmark, filters, newX, newY, by, runs);
    }

    public View withBy(List<Facet> changed) {
        return new View(benchmark, filters, x, y, changed, runs);
    }

    public View withRuns(Runs changed) {
        return new View(benchmark, filters, x, y, by, changed);
    }
}
