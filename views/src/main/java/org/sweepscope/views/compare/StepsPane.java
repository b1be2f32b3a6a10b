package org.sweepscope.views.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.explain.steps.StepGroup;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.results.points.Recency;
import org.sweepscope.views.chart.DrawingCanvas;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.explore.ValueField;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** The steps on the left, worst first and in their groups; what changed with the chosen one, over its points, on the right. */
final class StepsPane extends BorderPane {
    private final CompareViewModel compare;
    private final StepsViewModel model;
    private final ListView<ExplainedStep> list = Ui.id("steps", Ui.styled(new ListView<>(), "plain"));
    private final ToggleButton bars =
            Ui.id("steps-bars", Ui.rigid(new ToggleButton("Chart", new FontIcon(Feather.BAR_CHART_2))));
    private final VBox detail = Ui.id("step-detail", new VBox(10));

    StepsPane(CompareViewModel compare) {
        this.compare = compare;
        model = compare.steps;
        setTop(header());
        list.setCellFactory(Ui.cells(this::render));
        list.setPlaceholder(
                Ui.label(model.busy().map(busy -> busy ? "Finding the steps…" : "No step was found."), "muted"));
        Selection.link(list, model.selected, model::select);
        model.report.subscribe(report -> {
            List<ExplainedStep> steps = new ArrayList<>();
            groups().forEach(group -> steps.addAll(group.steps()));
            Selection.refill(list, steps, model.selected.get());
        });
        model.selected.subscribe(this::show);
        Label notices = Ui.paragraph(
                model.drawing
                        .map(drawing -> String.join(" ", drawing.notices()))
                        .orElse(""),
                "caption");
        notices.setPadding(new Insets(6, 12, 6, 12));
        notices.setMinHeight(USE_PREF_SIZE);
        VBox left = Ui.styled(new VBox(Ui.grow(list), notices), "side-pane");
        left.setMinWidth(390);
        left.setPrefWidth(390);
        detail.setPadding(new Insets(12));
        SplitPane right =
                Ui.above(0.6, Ui.scrolling(detail), new PairsPane("step", model.measured, compare.links.explain()));
        StackPane holder = new StackPane(Ui.shownWhen(model.selected.isNotNull(), right));
        holder.setPrefWidth(0);
        setCenter(new StackPane(
                Ui.shownWhen(bars.selectedProperty().not(), new HBox(left, Ui.grow(holder))),
                Ui.shownWhen(bars.selectedProperty(), chart())));
    }

    private Node chart() {
        DrawingCanvas canvas = Ui.id(
                "steps-chart",
                new DrawingCanvas(compare.context.theme().dark(), new SimpleObjectProperty<>(), subject -> {
                    if (subject instanceof ExplainedStep step) {
                        model.select(step);
                        bars.setSelected(false);
                    }
                }));
        model.drawing.subscribe(drawing -> Optional.ofNullable(drawing).ifPresent(canvas::show));
        Label notes = Ui.paragraph(
                model.drawing.map(drawing ->
                        drawing.cut(Styling.NONE).map(cut -> cut + " ").orElse("")
                                + "Click a bar to see what changed."),
                "caption");
        VBox.setMargin(notes, new Insets(0, 12, 6, 12));
        return new VBox(Ui.grow(canvas), notes);
    }

    private Node header() {
        ComboBox<StepsViewModel.Reach> reach = Ui.id("steps-reach", Ui.rigid(new ComboBox<>()));
        reach.getItems().setAll(StepsViewModel.Reach.values());
        reach.setConverter(Ui.names(each -> each.title));
        reach.valueProperty().bindBidirectional(model.reach);
        ValueField threshold = new ValueField("steps-threshold", "The smallest step, in percent", model::setThreshold);
        model.threshold.subscribe(percent -> threshold.show(Names.exact(percent)));
        return Ui.styled(
                Ui.row(
                        reach,
                        Ui.rigid(Ui.label("Threshold (%)", "muted")),
                        threshold,
                        Ui.label(model.report.map(StepReport::summary).orElse("")),
                        Ui.spacer(),
                        bars),
                "pane-header");
    }

    private List<StepGroup> groups() {
        return Optional.ofNullable(model.report.get()).map(StepReport::groups).orElse(List.of());
    }

    /** A group's first step carries its heading, so that every line of the list is a step. */
    private Node render(ExplainedStep explained) {
        CurveStep step = explained.step();
        VBox cell = new VBox(2);
        groups().stream()
                .filter(group -> group.steps()
                        .get(0)
                        .step()
                        .example()
                        .id()
                        .equals(step.example().id()))
                .findFirst()
                .ifPresent(group -> {
                    Label summary = Ui.paragraph(group.summary(), "caption");
                    summary.setPrefWidth(340);
                    VBox.setMargin(summary, new Insets(0, 0, 8, 0));
                    cell.setPadding(new Insets(8, 0, 0, 0));
                    cell.getChildren().addAll(Ui.label(group.title(), "strong"), summary);
                });
        String when = Optional.ofNullable(step.after().date())
                .map(String::valueOf)
                .orElseGet(() -> CurveStep.name(step.after()));
        String outcome = explained.recovery() != null
                ? " · recovered"
                : explained.recovers().isEmpty() ? "" : " · a recovery";
        Label percent = badge(step);
        percent.setMinWidth(66);
        percent.setAlignment(Pos.CENTER);
        Label title = Ui.paragraph(step.title());
        title.setPrefWidth(270);
        cell.getChildren()
                .add(Ui.row(
                        percent,
                        new VBox(
                                title,
                                Ui.label(when + " · " + step.change().noise().words() + outcome, "caption"))));
        return cell;
    }

    private static Label badge(CurveStep step) {
        String tone = step.change().noise().isWithin() ? "info" : step.percent() < 0 ? "error" : "ok";
        return Ui.badge(Names.percent(step.percent()), tone);
    }

    private void show(@Nullable ExplainedStep explained) {
        detail.getChildren().clear();
        if (explained == null) {
            return;
        }
        CurveStep step = explained.step();
        Button runs =
                Ui.id("step-runs", Ui.button("Compare the two runs", Feather.GIT_MERGE, () -> compare.compare(step)));
        runs.setDisable(Stream.of(step.before(), step.after()).anyMatch(run -> run.id() == null && run.date() == null));
        detail.getChildren()
                .addAll(
                        Ui.row(badge(step), Ui.paragraph(step.title(), "screen-title"), Ui.spacer(), Ui.rigid(runs)),
                        Ui.paragraph(step.describe()
                                + explained.outcome().map(" "::concat).orElse("")),
                        new SideConfigsPane(
                                List.of("Run " + Recency.name(step.before()), "Run " + Recency.name(step.after())),
                                explained.configs()));
    }
}
