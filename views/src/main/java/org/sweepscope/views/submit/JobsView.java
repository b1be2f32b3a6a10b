package org.sweepscope.views.submit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** The submissions on the left, and the selected one on the right. */
public final class JobsView extends BorderPane {
    private final JobsViewModel model;
    private final ListView<Submission> list = Ui.id("submissions", Ui.styled(new ListView<>(), "plain"));
    private final SplitPane split;
    private final Runnable toSweep;

    public JobsView(JobsViewModel model, Runnable toSweep) {
        this.model = model;
        this.toSweep = toSweep;
        getStylesheets().add(Ui.stylesheet(JobsView.class, "submit.css"));
        list.setCellFactory(Ui.cells(JobsView::cell));
        list.setAccessibleText("Submissions");
        Node side = Ui.styled(new StackPane(list), "side-pane");
        split = new SplitPane(side, new SubmissionPane(model));
        split.setDividerPositions(0.3);
        SplitPane.setResizableWithParent(side, false);
        model.listing.subscribe(this::show);
        Selection.link(list, model.selected, model.selected::set);
        model.poll();
    }

    private void show(SubmissionStore.@Nullable Listing listing) {
        Selection.refill(list, listing == null ? List.of() : listing.submissions(), model.selected.get());
        setTop(
                listing == null || listing.problems().isEmpty()
                        ? null
                        : Ui.callout(String.join("\n", listing.problems()), "warning"));
        setCenter(
                listing == null
                        ? Ui.label("Reading the submissions…", "muted")
                        : listing.submissions().isEmpty()
                                ? Ui.emptyState(
                                        Feather.SEND,
                                        "Nothing has been submitted",
                                        "Send an entry to GitHub Actions or to Slurm from the Sweep screen. It is followed here, also after a restart.",
                                        Ui.button("Go to Sweep", Feather.SLIDERS, toSweep, Styles.ACCENT))
                                : split);
    }

    private static Node cell(Submission submission) {
        HBox state = Ui.row(SubmissionPane.badge(submission.state()));
        if (submission.imported() != null) {
            state.getChildren().add(Ui.badge("imported", "neutral"));
        }
        state.getChildren()
                .addAll(Ui.spacer(), Ui.label(submission.runner() + " · " + Ui.time(submission.created()), "caption"));
        Label keys = Ui.label(String.join(", ", submission.keys()), "strong");
        keys.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        return new VBox(4, keys, state);
    }
}
