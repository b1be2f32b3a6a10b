package org.sweepscope.views.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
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
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Run;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Compares within the model, workload, filters and axes that Explore shows. It works only while its screen shows. */
public final class CompareViewModel {
    /** A comparison ready to draw. */
    record Shown(RunComparison comparison, Figure figure) {}

    /** Explore's benchmark, and the runs with a point that passes its filters. */
    private record Loaded(BenchmarkPoints points, List<Run> runs) {}

    final Context context;
    final ObservableValue<Figure> explored;
    final BooleanProperty active = new SimpleBooleanProperty();

    /** Whether the history is wanted. It alone reads the points of all runs. */
    final BooleanProperty historyOpen = new SimpleBooleanProperty();

    final BooleanProperty perTopology = new SimpleBooleanProperty();
    final ObjectProperty<List<Snapshot>> snapshots = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable Snapshot> baseline = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Snapshot> candidate = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable FrontChange> front = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable TargetHistory> history = new SimpleObjectProperty<>();

    private final Tasks.Lane reading;
    private final Tasks.Lane comparing;
    private final Tasks.Lane tracing;
    private @Nullable Loaded loaded;
    private @Nullable Limit target;

    public CompareViewModel(Context context, ObservableValue<Figure> explored) {
        this.context = context;

        this.explored = explored;
        reading = context.tasks().lane("Reading the results");
        comparing = context.tasks().lane("Comparing");
        tracing = context.tasks().lane("Tracing the history");
        explored.subscribe((old, now) -> read());
        active.subscribe((old, now) -> read());
        perTopology.subscribe((old, now) -> refresh());
        historyOpen.subscribe((old, now) -> trace());
    }

    private Optional<View> view() {
        return Optional.ofNullable(explored.getValue())
                .map(figure ->
                        figure.analysis().view().withBy(perTopology.get() ? View.DEFAULT_BY : List.of(Facet.GPU)));
    }

    private void read() {
        Figure figure = explored.getValue();
        if (active.get() && figure != null) {
            BenchmarkPoints points = figure.analysis().points();
            reading.run(
                    () -> new Loaded(
                            points, points.runs(figure.analysis().view().filters())),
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
        if (!all.contains(baseline.get()) || !all.contains(candidate.get())) {
            List<? extends Snapshot> best = dates.size() > 1 ? dates : runs;
            baseline.set(best.size() < 2 ? null : best.get(best.size() - 2));
            candidate.set(best.size() < 2 ? null : best.get(best.size() - 1));
        }
        refresh();
    }

    void choose(@Nullable Snapshot before, @Nullable Snapshot after) {
        baseline.set(before);
        candidate.set(after);
        compare();
    }

    /** Takes the target in the X axis's unit, or with a unit of its own. */
    void setTarget(String text) {
        TargetHistory now = history.get();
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
        comparing.run(
                () -> data == null || view == null || before == null || after == null
                        ? Optional.<RunComparison>empty()
                        : Optional.of(RunComparison.between(view, data.points(), before, after)),
                result -> {
                    List<FrontChange> fronts = result.map(RunComparison::fronts).orElse(List.of());
                    Optional<Group> chosen = Optional.ofNullable(front.get()).map(FrontChange::group);
                    FrontChange first = fronts.stream()
                            .min(Comparator.comparing(FrontChange::unchanged)
                                    .thenComparing(change -> change.steps().isEmpty())
                                    .thenComparing(change -> !chosen.equals(Optional.of(change.group()))))
                            .orElse(null);
                    shown.set(result.map(comparison -> new Shown(comparison, figure(comparison, first)))
                            .orElse(null));
                    front.set(first);
                });
    }

    void select(FrontChange chosen) {
        front.set(chosen);
        Optional.ofNullable(shown.get())
                .ifPresent(now -> shown.set(new Shown(now.comparison(), figure(now.comparison(), chosen))));
    }

    /** Only the chosen group is drawn: two nearly equal lines are hard enough to tell apart. */
    private static Figure figure(RunComparison comparison, @Nullable FrontChange chosen) {
        Analysis analysis = chosen == null ? comparison.analysis() : comparison.only(chosen);
        return new Figure(analysis, ChartOptions.DEFAULT.withOverall(ChartOptions.Overall.NONE));
    }

    private void trace() {
        Loaded data = loaded;
        Figure figure = explored.getValue();
        View view = view().orElse(null);
        if (!historyOpen.get()
                || data == null
                || view == null
                || figure.analysis().samples().isEmpty()) {
            tracing.drop();
            history.set(null);
            return;
        }
        Limit kept = target;
        double middle = figure.analysis().samples().roundMiddle();
        tracing.run(
                () -> {
                    Metric x = figure.analysis().axes().x();
                    return TargetHistory.of(
                            view.withAxes(x, figure.analysis().axes().y()),
                            data.points().all(),
                            kept != null && kept.metric().equals(x) ? kept.bound() : middle);
                },
                history::set);
    }
}
