package org.sweepscope.views.compare;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.explain.steps.FrontDetail;
import org.sweepscope.model.explain.steps.FrontNoise;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.chart.LegendBar;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The groups on the left; the chosen one's two fronts over its tables on the right. */
final class TwoRunsPane extends BorderPane {
    private final CompareViewModel model;
    private final ObjectProperty<@Nullable Sample> selected = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Viewport> zoom = new SimpleObjectProperty<>();
    private final LegendBar legend = new LegendBar(gpu -> {}, series -> {});
    private final ChartPane chart = new ChartPane(selected, zoom, this::hoverCard);
    private final Label notes = Ui.paragraph("", "caption");
    private final VBox differences = Ui.id("compared-differences", new VBox(12));
    private final ListView<FrontChange> groups = Ui.id("compared-fronts", Ui.styled(new ListView<>(), "plain"));
    private final TableView<FrontChange.Step> steps =
            Tables.plain("equal-x", "The two fronts never both meet one value of X.");
    private final TableView<FrontChange.PointChange> points =
            Tables.plain("point-changes", "No point was gained or lost.");

    TwoRunsPane(CompareViewModel model) {
        this.model = model;
        setTop(Ui.styled(
                Ui.row(
                        Ui.label("Baseline", "muted"),
                        picker("baseline", model.baseline, chosen -> model.choose(chosen, model.candidate.get())),
                        Ui.iconButton(
                                "Swap",
                                Feather.REPEAT,
                                () -> model.choose(model.candidate.get(), model.baseline.get())),
                        Ui.label("Candidate", "muted"),
                        picker("candidate", model.candidate, chosen -> model.choose(model.baseline.get(), chosen))),
                "pane-header"));
        groups.setCellFactory(Ui.cells(this::render));
        groups.setPlaceholder(Ui.label("Neither side has a point here.", "muted"));
        groups.setMinWidth(250);
        groups.setPrefWidth(250);
        Selection.link(groups, model.front, model::select);
        model.front.subscribe(chosen -> {
            steps.getItems().setAll(chosen == null ? List.of() : chosen.steps());
            points.getItems().setAll(chosen == null ? List.of() : chosen.points());
        });
        points.getSelectionModel()
                .selectedItemProperty()
                .subscribe(change -> selected.set(change == null ? null : change.sample()));
        chart.setOnPointClicked((sample, click) -> PointGestures.ifClickedAgain(
                click, getScene(), () -> model.links.explain().accept(List.of(sample.point()))));
        VBox upper = new VBox(legend, Ui.grow(chart), notes);
        VBox.setMargin(notes, new Insets(0, 12, 6, 12));
        SplitPane tables = new SplitPane(steps, points);
        tables.setDividerPositions(0.5);
        TabPane lower = new TabPane(
                new Tab("At equal X", tables),
                new Tab(
                        "Every metric at equal concurrency",
                        new PairsPane("compared", model.measured, model.links.explain())));
        lower.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        differences.setPadding(new Insets(12));
        SplitPane top = new SplitPane(upper, Ui.scrolling(differences));
        top.setDividerPositions(0.64);
        SplitPane right = Ui.above(0.62, top, lower);
        model.detail.subscribe(this::showDifferences);
        model.noise.subscribe(verdicts -> {
            groups.refresh();
            steps.refresh();
        });
        Node content = new HBox(Ui.styled(new StackPane(groups), "side-pane"), Ui.grow(right));
        setCenter(
                new StackPane(
                        Ui.shownWhen(model.shown.isNotNull(), content),
                        Ui.shownWhen(
                                model.shown.isNull(),
                                Ui.emptyState(
                                        Feather.GIT_MERGE,
                                        "Nothing to compare yet",
                                        "These results hold fewer than two runs or dates. Import another run, or give each import a run or date label."))));
        model.shown.subscribe(this::show);
        model.context.theme().dark().subscribe((old, dark) -> show(model.shown.get()));
    }

    private Node picker(String id, ObjectProperty<@Nullable Snapshot> value, Consumer<Snapshot> picked) {
        ComboBox<Snapshot> box = Ui.id(id, new SearchableComboBox<>());
        box.setConverter(Ui.names(Snapshot::title));
        box.setVisibleRowCount(18);
        box.setPrefWidth(270);
        model.snapshots.subscribe(all -> {
            // ControlsFX looks for the chosen item while its filtered list is only half changed.
            box.setValue(null);
            box.setItems(FXCollections.observableArrayList(all));
            box.setValue(value.get());
        });
        value.subscribe(box::setValue);
        box.valueProperty().subscribe((old, chosen) -> {
            if (chosen != null && !chosen.equals(value.get())) {
                picked.accept(chosen);
            }
        });
        return box;
    }

    private Axes axes() {
        return Objects.requireNonNull(model.shown.get()).comparison().analysis().axes();
    }

    private Optional<FrontNoise> noise(@Nullable FrontChange change) {
        return Optional.ofNullable(change).map(known -> model.noise.get().get(known.group()));
    }

    private void showDifferences(@Nullable FrontDetail detail) {
        differences.getChildren().clear();
        if (detail == null || detail.curves().isEmpty()) {
            differences
                    .getChildren()
                    .add(Ui.paragraph(
                            detail == null
                                    ? "Reading what differs…"
                                    : "No curve of this front was measured anew on both sides, so there are no configs to compare.",
                            "muted"));
            return;
        }
        detail.curves()
                .forEach(curve -> differences
                        .getChildren()
                        .addAll(
                                Ui.label(curve.title(), "strong"),
                                new SideConfigsPane(List.of("Baseline", "Candidate"), curve.configs())));
    }

    private Node render(FrontChange change) {
        Label summary = Ui.paragraph(
                model.shown.get() == null
                        ? ""
                        : change.summary(
                                axes(), noise(change).map(FrontNoise::median).orElse(null)),
                "caption");
        summary.setPrefWidth(210);
        return new VBox(2, Ui.label(change.group().label(), "strong"), summary);
    }

    private void show(CompareViewModel.@Nullable Shown shown) {
        if (shown == null) {
            return;
        }
        Palette palette = Palette.of(model.context.theme().dark().get());
        zoom.set(null);
        legend.show(shown.figure(), palette);
        chart.show(shown.figure(), palette);
        notes.setText(shown.comparison().analysis().leftOut().describe(axes()).stream()
                        .map(reason -> "Left out: " + reason + ". ")
                        .collect(Collectors.joining())
                + String.join(" ", shown.comparison().analysis().notices())
                + " ≈ marks a value between two measured points; ≥ the end of a front.");
        if (!groups.getItems().equals(shown.comparison().fronts())) {
            Selection.refill(groups, shown.comparison().fronts(), model.front.get());
        }
        steps.getColumns()
                .setAll(List.of(
                        Tables.number(
                                "At " + axes().x().title(), step -> axes().x().number(step.x())),
                        Tables.number("Baseline", step -> value(step.baseline())),
                        Tables.number("Candidate", step -> value(step.candidate())),
                        Tables.number("Change", step -> Names.percent(Objects.requireNonNull(step.percent()))),
                        Tables.text(
                                "Noise",
                                110,
                                step -> noise(model.front.get())
                                        .map(judged -> judged.at(step).words())
                                        .orElse(""))));
        points.getColumns()
                .setAll(List.of(
                        Tables.text(
                                "Point",
                                130,
                                change -> (change.kind() == FrontChange.Kind.DOMINATED ? "now " : "")
                                        + change.kind().id()
                                        + (change.onFront() ? ", on front" : "")),
                        Tables.text(
                                "Framework",
                                130,
                                change ->
                                        Facet.FRAMEWORK.labelOf(change.sample().point())),
                        Tables.text(
                                "Layout",
                                210,
                                change -> Facet.LAYOUT.of(change.sample().point())),
                        Tables.number(
                                "Conc.",
                                change -> String.valueOf(change.sample().point().conc()))));
    }

    private String value(TargetValue at) {
        String mark =
                at.kind() == TargetValue.Kind.INTERPOLATED ? "≈ " : at.kind() == TargetValue.Kind.CLAMPED ? "≥ " : "";
        return Optional.ofNullable(at.value())
                .map(value -> mark + axes().y().number(value))
                .orElse("not met");
    }

    private Node hoverCard(Sample sample) {
        Point point = sample.point();
        return new VBox(
                3,
                Ui.label(Facet.RUN.of(point) + " · " + Facet.LAYOUT.of(point), "strong"),
                Ui.label(axes().y().format(sample.y()) + " at " + axes().x().format(sample.x())),
                Ui.label(Facet.FRAMEWORK.labelOf(point) + " · concurrency " + point.conc(), "caption"));
    }
}
