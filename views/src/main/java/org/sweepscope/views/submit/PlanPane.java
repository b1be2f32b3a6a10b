package org.sweepscope.views.submit;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.desk.SubmitPlan;
import org.sweepscope.views.cluster.PreflightPane;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.shared.WrappingField;

/** The answer, the jobs, what stands in their way, and, folded away, each request word for word. */
final class PlanPane extends VBox {
    private static final int ERRORS_SHOWN = 4;

    private final SubmitViewModel model;

    PlanPane(SubmitViewModel model) {
        this.model = model;
        setId("submit-plan");
        setMinSize(0, 0);
        setPrefWidth(0);
        ScrollPane details = Ui.scrolling(Ui.styled(
                new VBox(following(PlanPane::problems), pullRequest(), following(PlanPane::remarks), requests()),
                "plan"));
        details.setPrefHeight(0);
        getChildren()
                .addAll(
                        new VBox(
                                2,
                                Ui.id("submit-answer", line(PlannedSweep::answer, "screen-title")),
                                line(PlannedSweep::destination, "muted")),
                        jobs(),
                        Ui.grow(details));
    }

    private Label line(Function<PlannedSweep, String> text, String style) {
        return Ui.paragraph(model.shown.map(text), style);
    }

    private Node following(Function<PlannedSweep, List<Node>> parts) {
        VBox box = new VBox(8);
        model.shown.subscribe(sweep -> {
            box.getChildren().setAll(parts.apply(sweep));
            box.setManaged(!box.getChildren().isEmpty());
        });
        return box;
    }

    private Node jobs() {
        PlannedRowsTable table = new PlannedRowsTable(model);
        ScrollPane rows = Ui.scrolling(table);
        // A long table scrolls by itself, so that what stands in the way is still in sight below it.
        rows.prefViewportHeightProperty().bind(table.heightProperty());
        rows.maxHeightProperty().bind(heightProperty().multiply(0.45));
        Label hint = Ui.paragraph(model.tickHint, "caption");
        Node foot = Ui.styled(
                Ui.row(hint, Ui.spacer(), Ui.id("submit-totals", Ui.rigid(line(PlannedSweep::totals, "strong")))),
                "totals");
        return Ui.shownWhen(model.shown.map(sweep -> !sweep.rows().isEmpty()), Ui.styled(new VBox(rows, foot), "jobs"));
    }

    private static List<Node> problems(PlannedSweep sweep) {
        SubmitPlan plan = sweep.plan();
        if (plan == null) {
            return sweep.problem().isEmpty() ? List.of() : List.of(Ui.callout(sweep.problem(), "error"));
        }
        List<Node> parts = new ArrayList<>();
        plan.obstacles().forEach(text -> parts.add(Ui.callout(text, "error")));
        plan.doubts().forEach(text -> parts.add(Ui.callout(text, "warning")));
        plan.errors().stream().limit(ERRORS_SHOWN).forEach(text -> parts.add(Ui.callout(text, "error")));
        if (plan.errors().size() > ERRORS_SHOWN) {
            parts.add(Ui.label(
                    "The Review screen has " + Words.count(plan.errors().size() - ERRORS_SHOWN, "more error") + ".",
                    "caption"));
        }
        return parts;
    }

    private static List<Node> remarks(PlannedSweep sweep) {
        SubmitPlan plan = sweep.plan();
        if (plan == null) {
            return List.of();
        }
        List<Node> parts = remarks(plan.proposal().preflight(), plan.notes());
        if (!plan.jobs().isEmpty()) {
            parts.add(Ui.paragraph(plan.gpuHours().basis(), "caption"));
        }
        return parts;
    }

    static List<Node> remarks(Preflight preflight, List<String> notes) {
        List<Node> parts = new ArrayList<>();
        if (!preflight.items().isEmpty()) {
            parts.addAll(List.of(Ui.heading("Preflight"), new PreflightPane(preflight)));
        }
        if (!notes.isEmpty()) {
            parts.add(Ui.callout(String.join("\n", notes), "info"));
        }
        return parts;
    }

    private Node pullRequest() {
        return Ui.shownWhen(
                model.way.isEqualTo(SubmitViewModel.Way.PULL_REQUEST),
                new VBox(
                        4,
                        Ui.heading("Title and body of the pull request"),
                        bound("submit-title", "Title", new TextField(), model.title),
                        bound("submit-body", "Body", new WrappingField(4), model.body)));
    }

    private static Node bound(String id, String name, TextInputControl field, ProposedText text) {
        field.textProperty().bindBidirectional(text.shown);
        field.setAccessibleText(name + " of the pull request");
        Label instead =
                Ui.paragraph(text.planned.map(planned -> "While it is empty, this is sent:\n" + planned), "caption");
        return new VBox(2, Ui.id(id, field), Ui.shownWhen(text.replaced, instead));
    }

    private Node requests() {
        Label text = line(PlannedSweep::requests, "mono");
        Node copy = Ui.iconButton("Copy the requests", Feather.COPY, () -> Ui.copy(text.getText()));
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        TitledPane fold = Ui.id("submit-requests", Ui.styled(new TitledPane(), Styles.DENSE));
        fold.setText("What will be sent, word for word");
        fold.setExpanded(false);
        fold.setAnimated(false);
        Node content = Ui.styled(new HBox(8, Ui.grow(text), copy), "requests");
        fold.expandedProperty().subscribe(open -> fold.setContent(open ? content : null));
        return Ui.shownWhen(text.textProperty().isNotEmpty(), fold);
    }
}
