package org.sweepscope.views.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.DraftFront;
import org.sweepscope.model.link.Estimate;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.DiagramPane;
import org.sweepscope.views.chart.Ink;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Ui;

/** The selected entry's front, with the points that the draft adds and drops. */
final class FrontPane extends VBox {
    private final ObservableValue<@Nullable List<DraftFront>> fronts;
    private final ObservableValue<Boolean> dark;
    private final ComboBox<Benchmark> benchmark = Ui.id("front-workload", new ComboBox<>());
    private final Label changes = Ui.id("front-changes", Ui.label("", "caption"));
    private final StackPane plot = Ui.grow(new StackPane());
    private List<Object> drawn = List.of();

    FrontPane(LinkedResults linked) {
        setId("entry-front");
        getStyleClass().add("entry-front");
        plot.setMinSize(0, 0);
        dark = linked.workspace().context().theme().dark();
        fronts = linked.derive(
                "Working out the front", linked.workspace().entry().map(Entry::key), FrontPane::fronts);
        benchmark.setConverter(Ui.names(shown -> shown.workload().id()));
        benchmark.setAccessibleText("The workload whose front is shown");
        changes.setMinWidth(0);
        getChildren()
                .addAll(
                        Ui.styled(
                                Ui.row(
                                        Ui.rigid(Ui.heading("Front")),
                                        changes,
                                        Ui.spacer(),
                                        Ui.shownWhen(
                                                fronts.map(all -> all.size() > 1)
                                                        .orElse(false),
                                                Ui.rigid(benchmark))),
                                "front-header"),
                        plot);
        fronts.subscribe(all -> offer());
        benchmark.valueProperty().subscribe(this::draw);
        dark.subscribe(this::draw);
    }

    /** Whether the entry has a point to draw. */
    ObservableValue<Boolean> measured() {
        return fronts.map(all -> true).orElse(false);
    }

    private static Optional<List<DraftFront>> fronts(LinkedResults.Joined joined, String key) {
        return joined.state()
                .workspace()
                .entry(key)
                .map(entry -> DraftFront.of(
                        joined.measurements(),
                        entry,
                        joined.state()
                                .editor()
                                .change()
                                .asDraft()
                                .original()
                                .entry(key)
                                .map(Entry::rows)
                                .orElse(List.of())))
                .filter(all -> !all.isEmpty());
    }

    private Stream<DraftFront> all() {
        return Stream.ofNullable(fronts.getValue()).flatMap(List::stream);
    }

    private void offer() {
        List<Benchmark> offered = all().map(DraftFront::benchmark).toList();
        if (!offered.equals(benchmark.getItems())) {
            benchmark.getItems().setAll(offered);
            benchmark.getSelectionModel().selectFirst();
        }
        draw();
    }

    private void draw() {
        all().filter(front -> front.benchmark().equals(benchmark.getValue()))
                .findFirst()
                .ifPresent(front -> {
                    changes.setText(describe(front));
                    changes.setTooltip(new Tooltip(changes.getText()));
                    Diagram diagram = diagram(front);
                    // Most edits move no point.
                    if (!drawn.equals(List.of(diagram, dark.getValue()))) {
                        drawn = List.of(diagram, dark.getValue());
                        plot.getChildren().setAll(new DiagramPane(diagram, Palette.of(dark.getValue())));
                    }
                });
    }

    static String describe(DraftFront front) {
        long unplaced =
                front.added().stream().filter(job -> spot(front, job).isEmpty()).count();
        String changes = Stream.of(
                        names("Adds ", front.added(), unplaced == 0 ? "" : " (" + unplaced + " not drawn)"),
                        names("Drops ", front.dropped(), ""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
        return (front.before().synthetic() || front.after().synthetic() ? "Synthetic data. " : "")
                + (changes.isEmpty() ? Words.count(front.after().samples().size(), "measured point") + "." : changes);
    }

    private static String names(String verb, List<DraftFront.Job> jobs, String remark) {
        return jobs.isEmpty()
                ? ""
                : verb + Words.list(jobs.stream().map(DraftFront.Job::name).toList()) + remark + ".";
    }

    static Diagram diagram(DraftFront front) {
        List<Trace> traces = new ArrayList<>();
        if (!lines(front.before()).equals(lines(front.after()))) {
            lines(front.before()).forEach(line -> traces.add(new Trace("Before", Form.DASHED_LINE, Ink.MUTED, line)));
        }
        lines(front.after()).forEach(line -> traces.add(new Trace("Measured", Form.LINE_WITH_POINTS, Ink.BLUE, line)));
        traces.add(
                new Trace("Measured", Form.POINTS, Ink.BLUE, spots(front.after().samples())));
        traces.add(rings("Added", Ink.GREEN, front, front.added(), Estimate::isMeasured));
        traces.add(rings("Added (estimate)", Ink.ORANGE, front, front.added(), place -> !place.isMeasured()));
        traces.add(rings("Dropped", Ink.DANGER, front, front.dropped(), Estimate::isMeasured));
        Axes axes = front.after().axes();
        return Diagram.of(
                "",
                new Scale(axes.x().title(), Spacing.LINEAR),
                new Scale(axes.y().title(), Spacing.FROM_ZERO),
                traces,
                List.of());
    }

    private static List<List<Spot>> lines(Analysis side) {
        return side.overallFronts().stream().map(front -> spots(front.points())).toList();
    }

    private static List<Spot> spots(List<Sample> samples) {
        return samples.stream().map(sample -> new Spot(sample.x(), sample.y())).toList();
    }

    private static Trace rings(
            String name, Ink ink, DraftFront front, List<DraftFront.Job> jobs, Predicate<Estimate> wanted) {
        return new Trace(
                name,
                Form.RINGS,
                ink,
                jobs.stream()
                        .filter(job -> job.position().filter(wanted).isPresent())
                        .flatMap(job -> spot(front, job).stream())
                        .toList());
    }

    private static Optional<Spot> spot(DraftFront front, DraftFront.Job job) {
        Axes axes = front.after().axes();
        return job.position()
                .map(place -> new Spot(
                        place.on(axes.x()).orElse(Double.NaN),
                        place.on(axes.y()).orElse(Double.NaN)))
                .filter(Spot::known);
    }
}
