package org.sweepscope.views.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.FrontDetail;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.explain.steps.PairedMetrics;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.points.Recency;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.ComparisonDrawing;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.HistoryDrawing;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.export.ChangeExhibits;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.export.ExportViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Compares within the model, workload, filters and axes that Explore shows. It works only while its screen shows. */
public final class CompareViewModel {
    /** A comparison of a view, with its fronts in the order of their change. */
    record Shown(View view, BenchmarkPoints points, RunComparison comparison, List<FrontVerdict> verdicts) {
        static Shown of(View view, BenchmarkPoints points, RunComparison comparison, Noise noise) {
            return new Shown(view, points, comparison, FrontVerdict.of(comparison, noise));
        }
    }

    /** Explore's benchmark, and the runs with a point that passes its filters. */
    private record Loaded(BenchmarkPoints points, List<Run> runs, Noise noise) {}

    enum Page {
        TWO_RUNS,
        STEPS,
        HISTORY
    }

    final Context context;
    final CompareLinks links;
    final StepsViewModel steps;
    final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.TWO_RUNS);
    final ObservableValue<Figure> explored;
    final BooleanProperty active = new SimpleBooleanProperty();

    final BooleanProperty perTopology = new SimpleBooleanProperty();
    final ObjectProperty<List<Snapshot>> snapshots = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable Snapshot> baseline = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Snapshot> candidate = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable ComparisonDrawing> front = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable HistoryDrawing> traced = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Viewport> frontZoom = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Viewport> historyZoom = new SimpleObjectProperty<>();

    /** Whether the results have been read, and hold no two sides. */
    final BooleanProperty nothingToCompare = new SimpleBooleanProperty();

    /** Of the chosen front. It comes after the chart, since git may be slow. */
    final ObjectProperty<@Nullable FrontDetail> detail = new SimpleObjectProperty<>();

    final ObjectProperty<PairedMetrics> measured = new SimpleObjectProperty<>(PairedMetrics.NONE);

    private final ExportViewModel export;
    private final Tasks.Lane reading;
    private final Tasks.Lane comparing;
    private final Tasks.Lane tracing;
    private final Tasks.Lane detailing;
    private @Nullable Loaded loaded;

    /** The step whose two runs are to be compared, until they show. */
    private @Nullable CurveStep followed;

    /** As typed here. It gives way when Explore's target moves. */
    private @Nullable Limit target;

    public CompareViewModel(Context context, ObservableValue<Figure> explored) {
        this(context, explored, CompareLinks.none());
    }

    public CompareViewModel(Context context, ObservableValue<Figure> explored, CompareLinks links) {
        this.context = context;
        this.links = links;
        this.explored = explored;
        reading = context.tasks().lane("Reading the results");
        comparing = context.tasks().lane("Comparing");
        tracing = context.tasks().lane("Tracing the history");
        detailing = context.tasks().lane("Reading what differs");
        steps = new StepsViewModel(context, explored, links);
        export = new ExportViewModel(context, this::exhibit);
        front.subscribe((old, now) -> frontZoom.set(null));
        traced.subscribe((old, now) -> historyZoom.set(null));
        steps.open.bind(active.and(page.isEqualTo(Page.STEPS)));
        steps.threshold.subscribe((old, now) -> trace());
        links.history().subscribe((old, now) -> read());
        explored.subscribe((old, now) -> {
            if (old == null
                    || now == null
                    || !Objects.equals(old.options().target(), now.options().target())) {
                target = null;
            }
            read();
        });
        active.subscribe((old, now) -> read());
        perTopology.subscribe((old, now) -> refresh());
        page.subscribe((old, now) -> trace());
    }

    /** With the axes that Explore settled on: two runs alone might give other defaults. */
    private Optional<View> view() {
        return Optional.ofNullable(explored.getValue())
                .map(Figure::analysis)
                .map(chart -> chart.view()
                        .withAxes(chart.axes().x(), chart.axes().y())
                        .withBy(perTopology.get() ? View.DEFAULT_BY : List.of(Facet.GPU)));
    }

    private void read() {
        Figure figure = explored.getValue();
        if (active.get() && figure != null) {
            BenchmarkPoints points = figure.analysis().points();
            ConfigHistory configs = links.history().getValue();
            reading.run(
                    () -> new Loaded(
                            points, points.runs(figure.analysis().view().filters()), configs.noise(points)),
                    this::accept);
        }
    }

    private void accept(Loaded now) {
        loaded = now;
        List<? extends Snapshot> dates = Snapshot.datesOf(now.runs());
        List<? extends Snapshot> runs = Snapshot.named(now.runs());
        List<Snapshot> all = new ArrayList<>(runs);
        all.addAll(dates);
        Collections.reverse(all);
        snapshots.set(all);
        CurveStep step = followed;
        if (step != null && step.benchmark().equals(now.points().benchmark())) {
            baseline.set(snapshot(step.before(), all));
            candidate.set(snapshot(step.after(), all));
        }
        if (!all.contains(baseline.get()) || !all.contains(candidate.get())) {
            List<? extends Snapshot> best = dates.size() > 1 ? dates : runs;
            baseline.set(best.size() < 2 ? null : best.get(best.size() - 2));
            candidate.set(best.size() < 2 ? null : best.get(best.size() - 1));
        }
        refresh();
    }

    private static @Nullable Snapshot snapshot(Run run, List<Snapshot> all) {
        return all.stream()
                .filter(each -> each.id().equals(Recency.name(run)))
                .findFirst()
                .orElse(null);
    }

    /** Shows the step's two runs. Explore is moved first if it shows another benchmark, or hides the curve. */
    void compare(CurveStep step) {
        followed = step;
        page.set(Page.TWO_RUNS);
        if (view().filter(view -> view.benchmark().equals(step.benchmark())
                        && view.filters().admits(step.example()))
                .isPresent()) {
            read();
        } else {
            links.reveal().accept(step.example());
        }
    }

    /** Shows what changed with a step of the history. */
    void explain(CurveStep step) {
        steps.reveal(step);
        page.set(Page.STEPS);
    }

    void choose(@Nullable Snapshot before, @Nullable Snapshot after) {
        baseline.set(before);
        candidate.set(after);
        compare();
    }

    /** Takes the target in the X axis's unit, or with a unit of its own. */
    void setTarget(String text) {
        TargetHistory now = Optional.ofNullable(traced.get())
                .map(drawing -> drawing.named().history())
                .orElse(null);
        try {
            target = now == null
                    ? null
                    : Limit.noWorseThan(now.axes().x(), now.axes().x().parse(text));
            trace();
        } catch (SweepscopeException e) {
            context.tasks().tell(String.valueOf(e.getMessage()));
        }
    }

    private void refresh() {
        compare();
        trace();
    }

    private void compare() {
        Loaded data = loaded;
        View view = view().orElse(null);
        Snapshot before = baseline.get();
        Snapshot after = candidate.get();
        nothingToCompare.set(data != null && (before == null || after == null));
        if (data == null || view == null || before == null || after == null) {
            comparing.drop();
            shown.set(null);
            front.set(null);
            readDetail();
            return;
        }
        // The noise reads other runs and git, so the chart does not wait for it.
        Function<RunComparison, Shown> unjudged =
                comparison -> Shown.of(view, data.points(), comparison, Noise.of(List.of()));
        comparing.run(() -> unjudged.apply(RunComparison.between(view, data.points(), before, after)), first -> {
            show(first, false);
            readDetail();
            comparing.run(
                    () -> Shown.of(view, data.points(), first.comparison(), data.noise()),
                    judged -> show(judged, true));
        });
    }

    /** Stays on the chosen front while that has a change to show, or in any case if {@code stay}. */
    private void show(Shown now, boolean stay) {
        Optional<Group> chosen = followedFront(now.comparison().fronts())
                .or(() -> Optional.ofNullable(front.get())
                        .map(drawing -> drawing.verdict().change().group()));
        shown.set(now);
        now.verdicts().stream()
                .filter(each -> chosen.equals(Optional.of(each.change().group())))
                .filter(each ->
                        stay || each.percent().isPresent() || !each.curves().isEmpty())
                .findFirst()
                .or(() -> now.verdicts().stream().findFirst())
                .ifPresentOrElse(this::draw, () -> front.set(null));
    }

    /** Exports the chart of the page that shows. */
    public ExportViewModel export() {
        return export;
    }

    /** The chart of the page that shows. */
    Optional<Exhibit> exhibit() {
        Shown now = shown.get();
        return switch (page.get()) {
            case TWO_RUNS ->
                Optional.ofNullable(front.get())
                        .map(drawing -> ChangeExhibits.of(
                                        Objects.requireNonNull(now).view(), drawing)
                                .zoomed(frontZoom.get()));
            case HISTORY ->
                Optional.ofNullable(traced.get())
                        .filter(drawing -> !drawing.isEmpty())
                        .map(drawing -> ChangeExhibits.of(drawing).zoomed(historyZoom.get()));
            case STEPS -> steps.exhibit();
        };
    }

    private Optional<Group> followedFront(List<FrontChange> fronts) {
        CurveStep step = followed;
        if (step == null
                || loaded == null
                || !step.benchmark().equals(loaded.points().benchmark())) {
            return Optional.empty();
        }
        followed = null;
        return fronts.stream().map(FrontChange::group).filter(step::isOn).findFirst();
    }

    private void readDetail() {
        Loaded data = loaded;
        Shown now = shown.get();
        ComparisonDrawing chosen = front.get();
        ConfigHistory configs = links.history().getValue();
        detail.set(null);
        measured.set(PairedMetrics.NONE);
        if (data == null || now == null || chosen == null) {
            detailing.drop();
            return;
        }
        detailing.run(
                () -> {
                    FrontDetail found =
                            FrontDetail.of(now.comparison(), chosen.verdict().change(), configs, Progress.NONE);
                    return Map.entry(found, PairedMetrics.of(found.pairs(), data.noise()));
                },
                found -> {
                    detail.set(found.getKey());
                    measured.set(found.getValue());
                });
    }

    void select(FrontVerdict chosen) {
        draw(chosen);
        readDetail();
    }

    /** Only the chosen front is drawn: two nearly equal lines are hard enough to tell apart. */
    private void draw(FrontVerdict chosen) {
        Shown now = shown.get();
        if (now != null) {
            Figure scales = explored.getValue();
            front.set(new ComparisonDrawing(
                    now.comparison(),
                    chosen,
                    now.points(),
                    ChartOptions.DEFAULT.withLog(scales.logX(), scales.logY())));
        }
    }

    private void trace() {
        Loaded data = loaded;
        Figure figure = explored.getValue();
        View view = view().orElse(null);
        if (page.get() != Page.HISTORY
                || data == null
                || view == null
                || figure.analysis().samples().isEmpty()) {
            tracing.drop();
            traced.set(null);
            return;
        }
        Metric x = figure.analysis().axes().x();
        double at = target != null && target.metric().equals(x)
                ? target.bound()
                : Objects.requireNonNullElseGet(
                        figure.options().target(), figure.analysis().samples()::roundMiddle);
        double threshold = steps.threshold.get();
        ConfigHistory configs = links.history().getValue();
        // The configs only name the steps, so the chart does not wait for git.
        tracing.run(() -> NamedHistory.of(view, data.points(), at, threshold, ConfigHistory.NONE), first -> {
            traced.set(new HistoryDrawing(first));
            if (!configs.equals(ConfigHistory.NONE)) {
                tracing.run(() -> new HistoryDrawing(first.knowing(configs)), traced::set);
            }
        });
    }
}
