package org.sweepscope.views.explore;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.explain.Diagnosis;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.export.ViewFile;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Turns the results and the {@link Choices} into what Explore shows. The open benchmark stays in memory, so a filter needs no query. */
public final class ExploreViewModel {
    private final Context context;
    private final ObservableValue<PointSource> source;
    private Consumer<Point> corrector = point -> {};
    private final Tasks.Lane reading;
    private final Tasks.Lane analysing;
    private final BooleanBinding working;
    private final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Sample> selected = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Viewport> zoom = new SimpleObjectProperty<>();
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final ExportViewModel export;
    private final EvalFlags evalFlags;
    private final Choices choices;
    private final PriceEditing prices;
    private Loaded loaded = Loaded.NOTHING;
    private Links links = Links.NONE;
    private ConfigHistory history = ConfigHistory.NONE;
    private @Nullable PointRows rows;
    /** A point that is to be selected with the next figure. */
    private @Nullable Point sought;

    /** A saved view whose zoom is to come back with the next figure. */
    private @Nullable SavedView restored;

    /** The points are read again whenever {@code source} is invalidated. */
    public ExploreViewModel(Context context, ObservableValue<PointSource> source) {
        this.context = context;
        this.source = source;
        evalFlags = new EvalFlags(context.settings());
        reading = context.tasks().lane("Reading the results");
        analysing = context.tasks().lane("Taking the fronts");
        working = reading.busy().or(analysing.busy());
        choices = new Choices(context.settings(), shown, this::refresh);
        prices = new PriceEditing(context, () -> loaded, () -> {
            choices.unpinPrices();
            reload();
        });
        export = new ExportViewModel(context, figure(), zoom, this::openSaved);
        source.subscribe(this::reload);
        reload();
    }

    /** Does on any thread what would be slow when the first view model is made: reading the prices and the last view. */
    public static void preload(Settings settings) {
        Objects.requireNonNull(Prices.BUILT_IN);
        ViewFile.recall(settings);
    }

    /** Ties the points to the workspace's rows. Call it before the view is made. */
    public void link(LinkedResults linked, ObjectProperty<Rivals> rivals, Navigation navigation) {
        rows = PointRows.of(this, linked, rivals, navigation);
        linked.links().subscribe((before, now) -> {
            links = now;
            history = linked.history().getValue();
            refresh();
        });
    }

    /** Starts to read the signs of each point that is selected. */
    ObservableValue<@Nullable Diagnosis> diagnoses() {
        return SelectedSigns.of(shown, selected, source, context.tasks());
    }

    /** Starts to read which days each opened benchmark spans. */
    ObservableValue<String> measuredDays() {
        return MeasuredDays.of(shown, lane("Reading the dates"));
    }

    Optional<PointRows> rows() {
        return Optional.ofNullable(rows);
    }

    Choices choices() {
        return choices;
    }

    PriceEditing prices() {
        return prices;
    }

    /** Opens the point's benchmark and selects it. */
    public void reveal(Point point) {
        admit(point, point);
    }

    /** Opens the point's benchmark, with filters that let its curve pass. A newer run may have replaced the point itself. */
    public void revealCurve(Point point) {
        admit(point, null);
    }

    private void admit(Point point, @Nullable Point toSelect) {
        Benchmark benchmark = Benchmark.of(point);
        read(now -> Optional.of(benchmark), () -> {
            choices.admit(point, loaded.points());
            sought = toSelect;
        });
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
        choices.withdrawNotice();
        Map<Benchmark, Integer> before = loaded.benchmarks();
        View view = choices.view();
        Benchmark current = view == null ? null : view.benchmark();
        read(now -> {
            Map<Benchmark, Integer> grown = new HashMap<>(now);
            grown.entrySet().removeIf(entry -> entry.getValue() <= before.getOrDefault(entry.getKey(), 0));
            boolean stay =
                    current != null && now.containsKey(current) && (grown.isEmpty() || grown.containsKey(current));
            return stay ? Optional.ofNullable(current) : FirstView.benchmark(grown.isEmpty() ? now : grown);
        });
    }

    /** Keeps the axes, target, limits, dates and filters, as far as the benchmark has points for them. */
    public void open(Benchmark benchmark) {
        record Arrival(Opened opened, @Nullable Carried carried) {}
        PointSource points = source.getValue();
        View current = choices.view();
        Carried.Wish wish = current == null || current.benchmark().equals(benchmark) ? null : choices.wish(loaded);
        reading.run(
                () -> {
                    Opened opened = Opened.read(
                            points,
                            now -> now.containsKey(benchmark) ? Optional.of(benchmark) : FirstView.benchmark(now),
                            current,
                            prices.file());
                    return new Arrival(
                            opened,
                            wish == null || opened.benchmark() == null ? null : new Carried(wish, opened.loaded()));
                },
                arrival -> {
                    Optional.ofNullable(arrival.carried()).ifPresent(choices::adopt);
                    accept(arrival.opened(), () -> {});
                });
    }

    /** Keeps the workload, if the model has it. */
    void openModel(String model) {
        View view = choices.view();
        Map<Benchmark, Integer> own = new HashMap<>(loaded.benchmarks());
        own.keySet().removeIf(benchmark -> !benchmark.model().equals(model));
        own.keySet().stream()
                .filter(benchmark -> view != null
                        && benchmark.workload().equals(view.benchmark().workload()))
                .findFirst()
                .or(() -> FirstView.benchmark(own))
                .ifPresent(this::open);
    }

    void afterFrame(Runnable action) {
        context.tasks().afterFrame(() -> true, action);
    }

    Tasks.Lane lane(String title) {
        return context.tasks().lane(title);
    }

    EvalFlags evalFlags() {
        return evalFlags;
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
                        progress ->
                                Restored.read(saved, points, context.settings().home()),
                        read -> {
                            // A shared view has just changed the database, and the reading that this started would
                            // replace the view.
                            reading.drop();
                            loaded = read.loaded();
                            choices.adopt(read.saved(), loaded.prices());
                            restored = saved;
                            refresh();
                            context.tasks().tell(read.notice());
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

    /** True while another state is on its way. */
    ObservableValue<Boolean> working() {
        return working;
    }

    /** True when the last reading found nothing to show. */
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
        read(choose, () -> {});
    }

    private void read(Function<Map<Benchmark, Integer>, Optional<Benchmark>> choose, Runnable beforeShowing) {
        PointSource points = source.getValue();
        View current = choices.view();
        reading.run(() -> Opened.read(points, choose, current, prices.file()), opened -> accept(opened, beforeShowing));
    }

    private void accept(Opened opened, Runnable beforeShowing) {
        loaded = opened.loaded();
        Benchmark benchmark = opened.benchmark();
        choices.adapt(benchmark, loaded);
        beforeShowing.run();
        refresh();
        if (opened.problem() != null) {
            context.dialogs()
                    .error(
                            benchmark == null ? "The results cannot be read" : "The prices cannot be read",
                            opened.problem());
        }
    }

    private void refresh() {
        View wanted = choices.view();
        Links linked = links;
        ConfigHistory configs = history;
        Loaded data = loaded;
        ChartOptions drawing = choices.options();
        Shown before = shown.get();
        if (wanted == null || data.benchmarks().isEmpty()) {
            // Through the lane, so that a result still on its way is dropped.
            analysing.run(Optional::<Shown>empty, this::publish);
            return;
        }
        choices.remember();
        analysing.run(
                () -> Optional.of(
                        before != null && before.loaded().equals(data)
                                ? before.next(wanted, drawing, linked, configs)
                                : Shown.of(data, Analysis.of(wanted, data.points()), drawing, linked, configs)),
                this::publish);
    }

    private void publish(Optional<Shown> next) {
        Shown before = shown.get();
        Point chosen = sought != null || selected.get() == null
                ? sought
                : selected.get().point();
        if (before == null || sought != null || next.isEmpty() || !plane(before).equals(plane(next.get()))) {
            zoom.set(null);
        }
        next.ifPresent(now -> choices.adopt(now.figure()));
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
                                .filter(sample -> sample.point().id().equals(chosen.id()))
                                .findFirst()
                                .orElse(null));
        if (sought != null && selected.get() == null) {
            context.tasks().tell("That point has no value on one of these axes. Choose other metrics to see it.");
        }
        sought = null;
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
