package org.sweepscope.views.explore;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.views.chart.ChartOptions;

/** The screen's choices as the settings file holds them. A part that no longer makes sense falls back to its default. */
record RememberedView(
        @Nullable String model,
        @Nullable String workload,
        @Nullable Map<Facet, Set<String>> filters,
        @Nullable String x,
        @Nullable String y,
        @Nullable List<Facet> by,
        @Nullable Runs runs,
        @Nullable Boolean logX,
        @Nullable Boolean logY,
        @Nullable Boolean concurrencies,
        ChartOptions.@Nullable Overall overall,
        @Nullable List<String> limits,
        @Nullable Double target,
        @Nullable String baseline,
        @Nullable Facet panels) {
    static final String SECTION = "explore";

    static RememberedView of(View view, ChartOptions options) {
        return new RememberedView(
                view.benchmark().model(),
                view.benchmark().workload().id(),
                view.filters().admitted(),
                view.x() == null ? null : view.x().id(),
                view.y() == null ? null : view.y().id(),
                view.by(),
                view.runs(),
                options.logX(),
                options.logY(),
                options.concurrencies(),
                options.overall(),
                view.limits().stream().map(Limit::text).toList(),
                options.target(),
                options.baseline(),
                options.panels());
    }

    Optional<View> view() {
        if (model == null || workload == null) {
            return Optional.empty();
        }
        Map<Facet, Set<String>> admitted = new HashMap<>();
        Objects.requireNonNullElse(filters, Map.<Facet, Set<String>>of())
                .forEach((facet, values) -> admitted.put(
                        facet,
                        Stream.ofNullable(values)
                                .flatMap(Set::stream)
                                .filter(Objects::nonNull)
                                .collect(Collectors.toSet())));
        return Workload.parse(workload)
                .map(parsed -> new View(
                                new Benchmark(model, parsed),
                                new Filters(admitted),
                                x == null ? null : Metrics.byId(x),
                                y == null ? null : Metrics.byId(y),
                                by == null
                                        ? View.DEFAULT_BY
                                        : by.stream().filter(Objects::nonNull).toList(),
                                Objects.requireNonNullElse(runs, Runs.LATEST))
                        .withLimits(readableLimits()));
    }

    private List<Limit> readableLimits() {
        try {
            return Stream.ofNullable(limits)
                    .flatMap(List::stream)
                    .filter(Objects::nonNull)
                    .map(Limit::parse)
                    .toList();
        } catch (SweepscopeException e) {
            return List.of();
        }
    }

    ChartOptions options() {
        return new ChartOptions(
                logX,
                logY,
                concurrencies,
                overall,
                false,
                null,
                null,
                target != null && Double.isFinite(target) ? target : null,
                baseline,
                panels);
    }
}
