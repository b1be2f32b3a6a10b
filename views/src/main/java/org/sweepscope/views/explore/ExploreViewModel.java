package org.sweepscope.views.explore;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** The state and actions of the Explore screen. It keeps the open benchmark in memory, so a filter needs no query. */
public final class ExploreViewModel {
    private final Context context;
    private final ObservableValue<PointSource> source;
    private Consumer<Point> corrector = point -> {};
    private final Tasks.Lane reading;
    private final Tasks.Lane analysing;
    private final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Sample> selected = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Viewport> zoom = new SimpleObjectProperty<>();
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final ExportViewModel export;
    private final EvalFlags evalFlags;
    private Loaded loaded = Loaded.NOTHING;
    private @Nullable View view;
    private ChartOptions options;

    /** A saved view whose zoom is to come back with the next figure. */
    private @Nullable SavedView restored;

    private record Opened(
            Loaded loaded,
            @Nullable Benchmark benchmark,
            @Nullable String problem) {}

    /** The points are read again whenever {@code source} is invalidated. */
    public ExploreViewModel(Context context, ObservableValue<PointSource> source) {
        this.context = context;
        this.source = source;
        evalFlags = new EvalFlags(context.settings());
        reading = context.tasks().lane("Reading the results");
        analysing = context.tasks().lane("Taking the fronts");
        Optional<RememberedView> remembered = context.settings().get(RememberedView.SECTION, RememberedView.class);
        view = remembered.flatMap(RememberedView::view).orElse(null);
        options = remembered.map(RememberedView::options).orElse(ChartOptions.DEFAULT);
        export = new ExportViewModel(context, figure(), zoom, this::openSaved);
        source.subscribe(this::reload);
        reload();
    }

    /** What the chart shows; null while there are no points. */
    public ObservableValue<Figure> figure() {
        return shown.map(Shown::figure);
    }

    /** The point that chart, table and inspector share, or null. */
    public ObjectProperty<@Nullable Sample> selected() {
        return selected;
    }

    /** Reads the points again. If an import added to other benchmarks only, the view moves to what was added. */
    public void reload() {
        Map<Benchmark, Integer> before = loaded.benchmarks();
        Benchmark current = view == null ? null : view.benchmark();
        read(now -> {
            Map<Benchmark, Integer> grown = new HashMap<>(now);
            grown.entrySet().removeIf(entry -> entry.getValue() <= before.getOrDefault(entry.getKey(), 0));
            boolean stay =
                    current != null && now.containsKey(current) && (grown.isEmpty() || grown.containsKey(current));
            return stay ? Optional.ofNullable(current) : FirstView.benchmark(grown.isEmpty() ? now : grown);
        });
    }

    public void open(Benchmark benchmark) {
        read(now -> now.containsKey(benchmark) ? Optional.of(benchmark) : FirstView.benchmark(now));
    }

    /** Keeps the workload, if the model has it. */
    void openModel(String model) {
        Map<Benchmark, Integer> own = new HashMap<>(loaded.benchmarks());
        own.keySet().removeIf(benchmark -> !benchmark.model().equals(model));
        own.keySet().stream()
                .filter(benchmark -> view != null
                        && benchmark.workload().equals(view.benchmark().workload()))
                .findFirst()
                .or(() -> FirstView.benchmark(own))
                .ifPresent(this::open);
    }

    void toggleFilter(Facet facet, String value) {
        changeView(old -> old.withFilters(old.filters().toggle(facet, value)));
    }

    void clearFilters() {
        changeView(old -> old.withFilters(Filters.NONE).withLimits(List.of()));
    }

    /** Replaces an earlier limit on the same metric. Throws when {@code bound} is no value of it. */
    void addLimit(Metric metric, String bound) {
        Limit limit = Limit.noWorseThan(metric, metric.parse(bound));
        changeView(old -> old.withLimits(Stream.concat(
                        old.limits().stream().filter(each -> !each.metric().equals(metric)), Stream.of(limit))
                .toList()));
    }

    void removeLimit(Limit limit) {
        changeView(old -> old.withLimits(
                old.limits().stream().filter(each -> !each.equals(limit)).toList()));
    }

    /** The line starts at a round value amid the points. */
    void showTarget(boolean wanted) {
        List<Sample> samples = Optional.ofNullable(shown.get())
                .map(now -> now.analysis().samples())
                .orElse(List.of());
        Double middle = !wanted || samples.isEmpty()
                ? null
                : BigDecimal.valueOf(samples.get(samples.size() / 2).x())
                        .round(new MathContext(2))
                        .doubleValue();
        changeOptions(old -> old.withTarget(middle));
    }

    void typeTarget(String text) {
        double target =
                Objects.requireNonNull(shown.get()).analysis().axes().x().parse(text);
        changeOptions(old -> old.withTarget(target));
    }

    /** Small multiples need fronts that stay within their panel. */
    void setPanels(@Nullable Facet facet) {
        options = options.withPanels(facet);
        if (facet != null && view != null && !view.by().contains(facet)) {
            toggleGrouping(facet);
        } else {
            refresh();
        }
    }

    /** Reads the file afresh, so that one edited by hand, or broken, is not overwritten unseen. */
    void editPrices(Consumer<PricesViewModel> edit) {
        List<String> gpus =
                loaded.points().stream().map(Facet.GPU::of).distinct().toList();
        context.tasks()
                .run(
                        "Reading the prices",
                        progress -> PriceFile.read(priceFile()),
                        prices ->
                                edit.accept(new PricesViewModel(prices, gpus, LocalDate.now(ZoneId.systemDefault()))));
    }

    void savePrices(Prices prices) {
        context.tasks()
                .run(
                        "Saving the prices",
                        progress -> {
                            PriceFile.write(priceFile(), prices);
                            return prices;
                        },
                        saved -> reload());
    }

    private Path priceFile() {
        return context.settings().home().prices();
    }

    /** With a broken price table nothing has a price, and the rest still shows. */
    private Opened load(PointSource points, Map<Benchmark, Integer> benchmarks, Benchmark chosen) {
        Prices prices;
        String problem = null;
        try {
            prices = PriceFile.read(priceFile());
        } catch (SweepscopeException e) {
            prices = new Prices(Prices.BUILT_IN.date(), "unreadable", Prices.Tier.OWN, Map.of());
            problem = e.getMessage();
        }
        return new Opened(
                Loaded.of(benchmarks, points.points(chosen), prices, new Evals(points.evals(chosen.model()))),
                chosen,
                problem);
    }

    EvalFlags evalFlags() {
        return evalFlags;
    }

    void setX(Metric metric) {
        Shown now = shown.get();
        boolean sameQuantity =
                now != null && Metrics.quantity(now.analysis().axes().x()).equals(Metrics.quantity(metric));
        options = sameQuantity ? options : options.withLog(null, options.logY()).withTarget(null);
        changeView(old -> old.withAxes(metric, old.y()));
    }

    void setY(Metric metric) {
        options = options.withLog(options.logX(), null);
        // The default X follows Y, and a target means nothing on another axis.
        Shown now = shown.get();
        if (view != null
                && view.x() == null
                && now != null
                && Metrics.isInput(metric)
                        != Metrics.isInput(now.analysis().axes().y())) {
            options = options.withTarget(null);
        }
        changeView(old -> old.withAxes(old.x(), metric));
    }

    void setRuns(Runs runs) {
        changeView(old -> old.withRuns(runs));
    }

    void toggleGrouping(Facet facet) {
        if (facet == options.panels() && view != null && view.by().contains(facet)) {
            options = options.withPanels(null);
        }
        changeView(old -> old.withBy(Arrays.stream(Facet.values())
                .filter(each -> old.by().contains(each) != (each == facet))
                .toList()));
    }

    void toggleGpu(String gpu) {
        changeOptions(old -> old.isolating(gpu.equals(old.gpu()) ? null : gpu, old.series()));
    }

    void toggleSeries(String series) {
        changeOptions(old -> old.isolating(old.gpu(), series.equals(old.series()) ? null : series));
    }

    void changeOptions(UnaryOperator<ChartOptions> change) {
        options = change.apply(options);
        refresh();
    }

    public ExportViewModel export() {
        return export;
    }

    /** Leaves the screen as it is where the results lack what the view names, rather than show another chart. */
    private void openSaved(SavedView saved) {
        PointSource points = source.getValue();
        context.tasks()
                .run(
                        "Opening the view",
                        progress -> {
                            Opened opened = load(
                                    points, points.benchmarks(), saved.view().benchmark());
                            saved.requireIn(opened.loaded().points());
                            if (opened.problem() != null && saved.view().usesPrices()) {
                                throw new SweepscopeException(opened.problem());
                            }
                            return opened.loaded();
                        },
                        data -> {
                            loaded = data;
                            view = saved.at(data.prices());
                            options = saved.options();
                            restored = saved;
                            refresh();
                        });
    }

    ReadOnlyObjectProperty<@Nullable Shown> shown() {
        return shown;
    }

    /** Calls {@code show} with the present state, if there is one, and with each later one. */
    void onShown(Consumer<Shown> show) {
        shown.subscribe(now -> {
            if (now != null) {
                show.accept(now);
            }
        });
    }

    /** True when there is nothing to show and nothing on its way. */
    ReadOnlyBooleanProperty empty() {
        return empty;
    }

    ObjectProperty<@Nullable Viewport> zoom() {
        return zoom;
    }

    ReadOnlyBooleanProperty dark() {
        return context.theme().dark();
    }

    private void read(Function<Map<Benchmark, Integer>, Optional<Benchmark>> choose) {
        PointSource points = source.getValue();
        reading.run(
                () -> {
                    try {
                        Map<Benchmark, Integer> benchmarks = points.benchmarks();
                        return choose.apply(benchmarks)
                                .map(chosen -> load(points, benchmarks, chosen))
                                .orElse(new Opened(Loaded.NOTHING, null, null));
                    } catch (SweepscopeException e) {
                        return new Opened(Loaded.NOTHING, null, e.getMessage());
                    }
                },
                this::accept);
    }

    private void accept(Opened opened) {
        loaded = opened.loaded();
        Benchmark benchmark = opened.benchmark();
        if (view != null && view.benchmark().equals(benchmark)) {
            view = view.withFilters(view.filters().within(loaded.points()));
        } else if (benchmark != null) {
            View fresh = View.of(benchmark).withFilters(FirstView.filters(loaded.points()));
            view = view == null ? fresh : fresh.withBy(view.by()).withRuns(view.runs());
            options = ChartOptions.DEFAULT.withOverall(options.overall()).withPanels(options.panels());
        }
        view = view == null ? null : view.withPrices(loaded.prices());
        refresh();
        if (opened.problem() != null) {
            context.dialogs()
                    .error(
                            benchmark == null ? "The results cannot be read" : "The prices cannot be read",
                            opened.problem());
        }
    }

    private void changeView(UnaryOperator<View> change) {
        if (view != null) {
            view = change.apply(view);
            refresh();
        }
    }

    private void refresh() {
        View wanted = view;
        Loaded data = loaded;
        ChartOptions drawing = options;
        Shown before = shown.get();
        if (wanted == null || data.benchmarks().isEmpty()) {
            // Through the lane, so that a result still on its way is dropped.
            analysing.run(Optional::<Shown>empty, this::publish);
            return;
        }
        context.settings().put(RememberedView.SECTION, RememberedView.of(wanted, drawing));
        analysing.run(
                () -> Optional.of(
                        before != null
                                        && before.view().equals(wanted)
                                        && before.loaded().equals(data)
                                ? before.redrawn(drawing)
                                : Shown.of(data, wanted, drawing)),
                this::publish);
    }

    private void publish(Optional<Shown> next) {
        Shown before = shown.get();
        Sample chosen = selected.get();
        if (before == null || next.isEmpty() || !plane(before).equals(plane(next.get()))) {
            zoom.set(null);
        }
        next.ifPresent(now -> options = now.figure().options());
        shown.set(next.orElse(null));
        if (restored != null && next.isPresent()) {
            Viewport box = restored.zoom();
            zoom.set(box != null && box.suits(next.get().figure()) ? box : null);
            restored = null;
        }
        empty.set(next.isEmpty());
        selected.set(
                chosen == null
                        ? null
                        : next.stream()
                                .flatMap(now -> now.rows().stream())
                                .filter(sample -> sample.point()
                                        .id()
                                        .equals(chosen.point().id()))
                                .findFirst()
                                .orElse(null));
    }

    /** A zoom makes sense only as long as all of this stays the same. */
    private static List<Object> plane(Shown state) {
        Axes axes = state.analysis().axes();
        return List.of(
                state.view().benchmark(),
                axes.x(),
                axes.y(),
                state.figure().logX(),
                state.figure().logY());
    }

    /** Names who corrects a point's labels. This screen only reads the database. */
    public void onCorrect(Consumer<Point> action) {
        corrector = action;
    }

    void correct(Point point) {
        corrector.accept(point);
    }
}
