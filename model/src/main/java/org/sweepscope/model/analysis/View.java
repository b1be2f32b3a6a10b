package org.sweepscope.model.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Benchmark;

/**
 * A question to ask of the results.
 *
 * @param x null for the default of the workload; likewise {@code y}
 * @param by one front is taken for each combination of these facets' values
 * @param limits applied before the fronts are taken
 * @param prices what the cost and per-MW metrics of this view are computed from
 * @param dates the days whose runs count
 */
public record View(
        Benchmark benchmark,
        Filters filters,
        @Nullable Metric x,
        @Nullable Metric y,
        List<Facet> by,
        Runs runs,
        List<Limit> limits,
        Prices prices,
        DateSpan dates) {
    public static final List<Facet> DEFAULT_BY = List.of(Facet.GPU, Facet.TOPOLOGY);

    public View {
        x = x == null ? null : Metrics.priced(x, prices);
        y = y == null ? null : Metrics.priced(y, prices);
        by = by.stream().distinct().toList();
        limits = limits.stream()
                .map(limit -> new Limit(Metrics.priced(limit.metric(), prices), limit.relation(), limit.bound()))
                .distinct()
                .toList();
    }

    /** Of all days. */
    public View(
            Benchmark benchmark,
            Filters filters,
            @Nullable Metric x,
            @Nullable Metric y,
            List<Facet> by,
            Runs runs,
            List<Limit> limits,
            Prices prices) {
        this(benchmark, filters, x, y, by, runs, limits, prices, DateSpan.ALWAYS);
    }

    /** With no limits, at the built-in prices. */
    public View(
            Benchmark benchmark, Filters filters, @Nullable Metric x, @Nullable Metric y, List<Facet> by, Runs runs) {
        this(benchmark, filters, x, y, by, runs, List.of(), Prices.BUILT_IN);
    }

    public static View of(Benchmark benchmark) {
        return new View(benchmark, Filters.NONE, null, null, DEFAULT_BY, Runs.LATEST);
    }

    public View withFilters(Filters changed) {
        return new View(benchmark, changed, x, y, by, runs, limits, prices, dates);
    }

    public View withAxes(@Nullable Metric newX, @Nullable Metric newY) {
        return new View(benchmark, filters, newX, newY, by, runs, limits, prices, dates);
    }

    public View withBy(List<Facet> changed) {
        return new View(benchmark, filters, x, y, changed, runs, limits, prices, dates);
    }

    public View withRuns(Runs changed) {
        return new View(benchmark, filters, x, y, by, changed, limits, prices, dates);
    }

    public View withLimits(List<Limit> changed) {
        return new View(benchmark, filters, x, y, by, runs, changed, prices, dates);
    }

    public View withPrices(Prices changed) {
        return new View(benchmark, filters, x, y, by, runs, limits, changed, dates);
    }

    public View withDates(DateSpan changed) {
        return new View(benchmark, filters, x, y, by, runs, limits, prices, changed);
    }

    /** Whether an axis or a limit needs the price table. */
    public boolean usesPrices() {
        return !pricedMetrics().isEmpty();
    }

    List<PricedMetric> pricedMetrics() {
        return Stream.concat(
                        Stream.concat(Stream.ofNullable(x), Stream.ofNullable(y)),
                        limits.stream().map(Limit::metric))
                .flatMap(metric -> PricedMetric.of(metric.id()).stream())
                .toList();
    }
}
