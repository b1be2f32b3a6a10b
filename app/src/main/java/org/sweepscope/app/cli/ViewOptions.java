package org.sweepscope.app.cli;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.OfficialView;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Run;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.SavedView;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose a view, as a picocli mixin. Each error lists what exists. */
final class ViewOptions {
    @Option(names = "--model", paramLabel = "KEY", description = "A model key, such as kimik3. Default: every model.")
    private @Nullable String model;

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            description = "agentic, 8k1k, 1k1k, ... Default: every workload.")
    private @Nullable String workload;

    @Option(names = "--gpu", paramLabel = "GPU", split = ",", description = "Only these GPUs, such as b200,gb300.")
    private List<String> gpus = new ArrayList<>();

    @Option(names = "--vendor", paramLabel = "NAME", split = ",", description = "Only these makers' GPUs, such as amd.")
    private List<String> vendors = new ArrayList<>();

    @Option(names = "--framework", paramLabel = "NAME", split = ",", description = "Only these frameworks.")
    private List<String> frameworks = new ArrayList<>();

    @Option(names = "--precision", paramLabel = "NAME", split = ",", description = "Only these precisions.")
    private List<String> precisions = new ArrayList<>();

    @Option(
            names = "--topology",
            paramLabel = "NAME",
            split = ",",
            description = "Only these topologies, such as TP8,1P3D.")
    private List<String> topologies = new ArrayList<>();

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            split = ",",
            description = "Only these arms of an experiment; none for the points of no arm.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = "--x",
            paramLabel = "METRIC",
            description = "Default: p90_itl for agentic results; else p90_tpot, or median_tpot where most lack p90."
                    + " conc and gpus plot against the sweep.")
    private @Nullable String x;

    @Option(names = "--y", paramLabel = "METRIC", description = "Default: tput_per_gpu.")
    private @Nullable String y;

    @Option(
            names = "--by",
            paramLabel = "LIST",
            description =
                    "One front per: gpu, topology, layout, framework, precision, gpus, spec, offload, run, variant,"
                            + " vendor; or none. Default: gpu,topology.")
    private @Nullable String by;

    @Option(names = "--runs", paramLabel = "MODE", description = "latest (default), published or all.")
    private @Nullable Runs runs;

    @Option(
            names = "--as-of",
            paramLabel = "DATE",
            description =
                    "The results as they stood on this day, such as 2026-06-14. Points with no date are left out.")
    private @Nullable String asOf;

    @Option(names = "--since", paramLabel = "DATE", description = "Only results measured on this day or later.")
    private @Nullable String since;

    @Option(
            names = "--limit",
            paramLabel = "LIMIT",
            description = "Only points within this limit, such as 'p90_ttft<=5s'. May be repeated.")
    private List<String> limits = new ArrayList<>();

    @Option(
            names = "--tier",
            paramLabel = "TIER",
            description = "The prices of cost metrics: own, rent or neocloud. Default: the price table's.")
    private Prices.@Nullable Tier tier;

    @Option(
            names = "--official",
            description = "The official dashboard's X axis, fronts and runs, and its divisors of input and output"
                    + " throughput. --x, --by and --runs override it.")
    private boolean official;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** Holds what the command line leaves unsaid. Its benchmark means nothing. */
    private View base = View.of(new Benchmark("", Workload.AGENTIC));

    private @Nullable Prices pinned;
    private boolean alwaysPriced;

    /** Takes from a saved view whatever the command line leaves unsaid. */
    void fallBackOn(SavedView file, FigureKind kind) {
        alwaysPriced = kind.needsPrices();
        View saved = file.view();
        pinned = file.pinsPrices() ? saved.prices() : null;
        model = Objects.requireNonNullElse(model, saved.benchmark().model());
        workload = Objects.requireNonNullElse(
                workload, saved.benchmark().workload().id());
        tier = tier != null ? tier : file.tier();
        base = saved;
    }

    /** For a command with another default than the latest runs. */
    void preferRuns(Runs usual) {
        base = base.withRuns(usual);
    }

    /** For a chart of few lines: one front per GPU, unless {@code --by} says otherwise. */
    void preferGpuFronts() {
        base = base.withBy(List.of(Facet.GPU));
    }

    /** False when nothing says which points to take. */
    boolean choosesPoints() {
        return model != null
                || workload != null
                || !Stream.of(gpus, vendors, frameworks, precisions, topologies, variants)
                        .allMatch(List::isEmpty);
    }

    static List<Analysis> analyse(Map<View, BenchmarkPoints> views) {
        return views.entrySet().stream()
                .map(view -> Analysis.of(view.getKey(), view.getValue()))
                .toList();
    }

    /** One view for each model and workload that the options admit. Empty only when the source is. */
    Map<View, BenchmarkPoints> views(PointSource source) {
        List<Facet> facets = by == null ? base.by() : facets(by);
        Runs counted = Objects.requireNonNullElse(runs, base.runs());
        Map<Benchmark, Integer> sizes = source.benchmarks();
        List<BenchmarkPoints> points = benchmarks(sizes.keySet()).stream()
                .map(benchmark -> new BenchmarkPoints(source, benchmark, sizes.getOrDefault(benchmark, 0)))
                .toList();
        // Read only if an option names a value.
        Supplier<Stream<Point>> all = () -> points.stream().flatMap(own -> own.latest().stream());
        Filters filters = Filters.NONE
                .with(Facet.GPU, values(Facet.GPU, gpus, all))
                .with(Facet.VENDOR, values(Facet.VENDOR, vendors, all))
                .with(Facet.FRAMEWORK, values(Facet.FRAMEWORK, frameworks, all))
                .with(Facet.PRECISION, values(Facet.PRECISION, precisions, all))
                .with(Facet.TOPOLOGY, values(Facet.TOPOLOGY, topologies, all))
                .with(Facet.VARIANT, values(Facet.VARIANT, variants, all))
                .orElse(base.filters());
        Metric xMetric = metric(x == null ? base.x() : Metrics.byId(x), points);
        Metric yMetric = metric(y == null ? base.y() : Metrics.byId(y), points);
        List<Limit> bounds = limits.isEmpty()
                ? base.limits()
                : limits.stream().map(Limit::parse).toList();
        bounds.forEach(limit -> metric(limit.metric(), points));
        Map<View, BenchmarkPoints> views = new LinkedHashMap<>();
        DateSpan dates = dates();
        for (BenchmarkPoints whole : points) {
            BenchmarkPoints own = whole.within(dates);
            if (filters.equals(Filters.NONE)
                    ? own.size() > 0
                    : own.decisiveFor(filters).stream().anyMatch(filters::admits)) {
                views.put(
                        priced(preset(new View(own.benchmark(), filters, xMetric, yMetric, facets, counted))
                                .withLimits(bounds)
                                .withDates(dates)),
                        own);
            }
        }
        if (views.isEmpty() && !points.isEmpty()) {
            throw noMatch(filters, dates, points);
        }
        if (dates.chosen()) {
            nameUndated(points, views.keySet(), filters);
        }
        return views;
    }

    private View preset(View given) {
        if (!official) {
            return given;
        }
        View preset = OfficialView.of(given);
        return preset.withAxes(x == null ? preset.x() : given.x(), preset.y())
                .withBy(by == null ? preset.by() : given.by())
                .withRuns(runs == null ? preset.runs() : given.runs());
    }

    /** A benchmark that is left with no point has no view whose notices could say why. */
    private void nameUndated(List<BenchmarkPoints> points, Set<View> kept, Filters filters) {
        List<String> undated = points.stream()
                .filter(own -> kept.stream().noneMatch(view -> view.benchmark().equals(own.benchmark())))
                .filter(own -> own.runs(filters).stream().anyMatch(run -> run.date() == null))
                .map(own -> Names.benchmark(own.benchmark()))
                .toList();
        if (!undated.isEmpty()) {
            Objects.requireNonNull(command)
                    .commandLine()
                    .getErr()
                    .println("Left out, since their points have no date or other dates: " + Words.list(undated) + ".");
        }
    }

    private DateSpan dates() {
        DateSpan dates = asOf == null ? base.dates() : base.dates().withAsOf(day("--as-of", asOf));
        return since == null ? dates : dates.withSince(day("--since", since));
    }

    private static LocalDate day(String option, String text) {
        try {
            return LocalDate.parse(text.strip());
        } catch (DateTimeParseException e) {
            throw new SweepscopeException(option + " is '" + text + "', but must be a date such as 2026-06-14.", e);
        }
    }

    private static SweepscopeException noMatch(Filters filters, DateSpan dates, List<BenchmarkPoints> points) {
        List<Run> runs =
                points.stream().flatMap(own -> own.runs(filters).stream()).toList();
        if (runs.isEmpty() || runs.stream().anyMatch(dates::admits)) {
            return new SweepscopeException("No point matches all of " + String.join("; ", filters.describe()) + ".");
        }
        List<Snapshot.AsOf> days = Snapshot.datesOf(runs);
        return new SweepscopeException("None of these results was measured "
                + dates.withAsOf(dates.asOf()).describe() + ". "
                + (days.isEmpty()
                        ? "They have no dates: give them one with 'sweepscope correct'."
                        : "Their dates are " + days.get(0).id() + " to "
                                + days.get(days.size() - 1).id() + "."));
    }

    /** The view at the saved view's prices, or else the user's. A broken price table stops only the views that need it. */
    View priced(View view) {
        return view.usesPrices() || alwaysPriced ? view.withPrices(prices()) : view;
    }

    Prices prices() {
        Subcommand owner = (Subcommand) Objects.requireNonNull(command).userObject();
        Prices prices = pinned != null ? pinned : PriceFile.read(owner.home().prices());
        return tier == null ? prices : prices.withTier(tier);
    }

    /** The axes to name when there is no point to choose them by. */
    String xId() {
        return Objects.requireNonNullElse(x, "p90_itl");
    }

    String yId() {
        return Objects.requireNonNullElse(y, "tput_per_gpu");
    }

    private static List<Facet> facets(String by) {
        if (by.strip().equalsIgnoreCase("none")) {
            return List.of();
        }
        return Arrays.stream(by.split(",", -1))
                .map(id -> Facet.parse(id)
                        .orElseThrow(
                                () -> new SweepscopeException("--by cannot take '" + id + "'. It takes none, or any of "
                                        + Words.list(Arrays.stream(Facet.values())
                                                .map(Facet::id)
                                                .toList()) + ".")))
                .toList();
    }

    private List<Benchmark> benchmarks(Set<Benchmark> stored) {
        List<Benchmark> ofModel = stored.stream()
                .filter(benchmark -> model == null
                        || model.equalsIgnoreCase(benchmark.model())
                        || model.equalsIgnoreCase(Names.model(benchmark.model())))
                .sorted(FirstView.ORDER)
                .toList();
        if (model != null && ofModel.isEmpty()) {
            throw missing("model", model, stored.stream().map(Benchmark::model));
        }
        if (workload == null) {
            return ofModel;
        }
        Optional<Workload> wanted = Workload.parse(workload);
        List<Benchmark> matching = ofModel.stream()
                .filter(benchmark -> wanted.equals(Optional.of(benchmark.workload())))
                .toList();
        if (matching.isEmpty()) {
            throw missing(
                    "workload",
                    workload,
                    ofModel.stream().map(benchmark -> benchmark.workload().id()));
        }
        return matching;
    }

    private static List<String> values(Facet facet, List<String> wanted, Supplier<Stream<Point>> points) {
        return wanted.stream()
                .map(value -> points.get()
                        .map(facet::of)
                        .filter(value.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() ->
                                missing(facet.inSentence(), value, points.get().map(facet::of))))
                .toList();
    }

    /** A standard metric that no point reports is no mistake in the call: the points are counted as without it. */
    private static @Nullable Metric metric(@Nullable Metric metric, List<BenchmarkPoints> points) {
        if (metric == null) {
            return null;
        }
        String id = metric.id();
        if (!Metrics.isStandard(id)
                && Stream.of(Runs.LATEST, Runs.ALL)
                        .noneMatch(runs -> points.stream()
                                .anyMatch(own -> own.of(runs).stream()
                                        .anyMatch(point -> point.metrics().containsKey(id))))) {
            List<Point> all = points.stream().flatMap(own -> own.all().stream()).toList();
            Stream<String> reported = Metrics.reportedBy(all).keySet().stream().map(Metric::id);
            throw new SweepscopeException(missing("metric", id, reported).getMessage() + Metrics.suggestion(id));
        }
        return metric;
    }

    private static SweepscopeException missing(String kind, String wanted, Stream<String> existing) {
        List<String> names = existing.distinct().sorted(Names.NATURAL).toList();
        return new SweepscopeException("No results have the " + kind + " '" + wanted + "'. "
                + (names.isEmpty()
                        ? "The database is empty: import some with 'sweepscope ingest PATH'."
                        : "They have " + Words.list(names) + "."));
    }

    /** Each view that the options admit, with its benchmark's points. Never empty. */
    Map<View, BenchmarkPoints> withPoints(ResultStore store) {
        Map<View, BenchmarkPoints> views = views(store);
        if (views.isEmpty()) {
            throw new SweepscopeException(
                    "There are no results in " + store.file() + ". Import some with 'sweepscope ingest PATH'.");
        }
        return views;
    }
}
