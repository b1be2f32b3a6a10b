package org.sweepscope.views.submit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.desk.SubmitPlan;
import org.sweepscope.views.shared.Ui;

/** What a submission would cost, what stands in its way, and each request word for word. */
final class PlanPane extends StackPane {
    private static final int ERRORS_SHOWN = 4;

    PlanPane(SubmitViewModel model) {
        setId("submit-plan");
        setMinSize(0, 0);
        setPrefWidth(0);
        Runnable show = () -> {
            SubmitPlan plan = model.plan.get();
            getChildren()
                    .setAll(
                            plan != null
                                    ? Ui.scrolling(content(plan))
                                    : model.problem.get().isEmpty()
                                            ? Ui.label("Working out the plan…", "muted")
                                            : new VBox(Ui.callout(model.problem.get(), "error")));
        };
        model.plan.subscribe(plan -> show.run());
        model.problem.subscribe(problem -> show.run());
    }

    private static Node content(SubmitPlan plan) {
        VBox box = Ui.styled(
                new VBox(
                        Ui.paragraph("To " + plan.proposal().destination(), "strong"),
                        Ui.row(
                                figure(plan.jobs().size(), "jobs"),
                                plan.nodes().isPresent()
                                        ? figure(plan.nodes().getAsInt(), "nodes in all")
                                        : Ui.figure("?", "nodes in all"),
                                figure(plan.gpus(), "GPUs in all"),
                                figure(Math.round(plan.gpuHours().total()), "estimated GPU-hours")),
                        Ui.paragraph(plan.gpuHours().basis(), "caption")),
                "plan");
        List<Node> parts = box.getChildren();
        plan.obstacles().forEach(text -> parts.add(Ui.callout(text, "error")));
        plan.doubts().forEach(text -> parts.add(Ui.callout(text, "warning")));
        plan.errors().stream().limit(ERRORS_SHOWN).forEach(text -> parts.add(Ui.callout(text, "error")));
        if (plan.errors().size() > ERRORS_SHOWN) {
            parts.add(Ui.label(
                    "The Review screen has " + Words.count(plan.errors().size() - ERRORS_SHOWN, "more error") + ".",
                    "caption"));
        }
        if (!plan.notes().isEmpty()) {
            parts.add(Ui.callout(String.join("\n", plan.notes()), "info"));
        }
        String requests = String.join("\n\n", plan.proposal().requests());
        parts.add(Ui.row(
                Ui.heading("What will be sent"),
                Ui.spacer(),
                Ui.iconButton(
                        "Copy",
                        Feather.COPY,
                        () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, requests)))));
        Label text = Ui.paragraph(requests, "mono", "requests");
        text.setMaxWidth(Double.MAX_VALUE);
        parts.add(text);
        return box;
    }

    private static Node figure(long number, String meaning) {
        return Ui.figure(String.format(Locale.ROOT, "%,d", number), meaning);
    }
}
