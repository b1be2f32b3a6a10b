package org.sweepscope.views.submit;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.runner.github.GitHubRunner;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The selected submission: where it went, its jobs, and the log of one of them. */
final class SubmissionPane extends VBox {
    private final JobsViewModel model;
    private final VBox head = new VBox(8);
    private final TableView<Task> tasks = Tables.plain("submission-tasks", "No jobs.");
    private String shown = "";

    SubmissionPane(JobsViewModel model) {
        this.model = model;
        getStyleClass().add("submission");
        TableColumn<Task, Node> state = new TableColumn<>("State");
        state.setCellValueFactory(
                cell -> new SimpleObjectProperty<>(badge(cell.getValue().state())));
        state.setSortable(false);
        state.setMinWidth(100);
        state.setMaxWidth(100);
        tasks.getColumns()
                .addAll(List.of(
                        state,
                        Tables.text("Job", 380, Task::name),
                        Tables.text("Id", 100, Task::remoteId),
                        Tables.text("Detail", 220, Task::detail)));
        tasks.setAccessibleText("Jobs");
        TextArea log = Ui.id("submission-log", Ui.styled(new TextArea(), "mono"));
        log.setEditable(false);
        log.setAccessibleText("Log");
        model.log.subscribe(text -> {
            if (!text.equals(log.getText())) {
                log.setText(text);
                // The view follows the caret, once the new text has been laid out.
                Platform.runLater(() -> log.positionCaret(text.stripTrailing().lastIndexOf('\n') + 1));
            }
        });
        Node logTitle = Ui.row(
                Ui.heading("End of the log"),
                Ui.spacer(),
                Ui.iconButton("Read the log again", Feather.REFRESH_CW, this::showLog));
        SplitPane lower = Ui.above(0.45, tasks, new VBox(logTitle, Ui.grow(log)));
        getChildren().addAll(head, frontsText(), Ui.grow(lower));
        tasks.getSelectionModel().selectedItemProperty().subscribe(this::showLog);
        model.selected.subscribe(this::show);
        Timeline tail = new Timeline(new KeyFrame(Duration.seconds(10), event -> {
            Task task = tasks.getSelectionModel().getSelectedItem();
            if (task != null && task.state() == JobState.RUNNING) {
                showLog();
            }
        }));
        tail.setCycleCount(Animation.INDEFINITE);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .subscribe(showing -> {
                    if (showing) {
                        tail.play();
                    } else {
                        tail.stop();
                    }
                });
    }

    private Node frontsText() {
        TextArea text = Ui.id("submission-fronts-text", Ui.styled(new TextArea(), "mono"));
        text.setEditable(false);
        text.setAccessibleText("Fronts before and after");
        text.setPrefRowCount(12);
        text.setMinHeight(USE_PREF_SIZE);
        text.textProperty().bind(model.fronts);
        Node title = Ui.row(
                Ui.heading("For the pull request"),
                Ui.label("Nothing is posted. Copy it into the description or a comment.", "caption"),
                Ui.spacer(),
                Ui.button("Copy", Feather.COPY, () -> Ui.copy(model.fronts.get()), Styles.SMALL),
                Ui.iconButton("Close", Feather.X, () -> model.fronts.set("")));
        return Ui.shownWhen(model.fronts.isNotEmpty(), new VBox(4, title, text));
    }

    static Label badge(JobState state) {
        return Ui.badge(state.id(), tone(state));
    }

    private static String tone(JobState state) {
        return switch (state) {
            case SUCCEEDED -> "ok";
            case FAILED, REFUSED -> "error";
            case UNSURE, LOST -> "warning";
            case RUNNING, QUEUED -> "info";
            case CANCELLED, UNSENT -> "neutral";
        };
    }

    private void showLog() {
        Submission submission = model.selected.get();
        Task task = tasks.getSelectionModel().getSelectedItem();
        if (submission != null && task != null) {
            model.showLog(submission, task);
        }
    }

    private void show(@Nullable Submission submission) {
        if (submission == null) {
            return;
        }
        boolean same = submission.id().equals(shown);
        Optional<String> name = Optional.ofNullable(tasks.getSelectionModel().getSelectedItem())
                .filter(task -> same)
                .map(Task::name);
        shown = submission.id();
        if (!same) {
            model.log.set("");
        }
        head.getChildren()
                .setAll(
                        Ui.row(
                                Ui.label(String.join(", ", submission.keys()), Styles.TITLE_4),
                                Ui.id("submission-state", badge(submission.state()))),
                        facts(submission),
                        actions(submission));
        JobsViewModel.heldUp(submission)
                .ifPresent(task -> head.getChildren().add(Ui.callout(task.detail(), tone(task.state()))));
        tasks.getSelectionModel().clearSelection();
        tasks.getItems().setAll(submission.tasks());
        tasks.getSelectionModel()
                .select(submission.tasks().stream()
                        .filter(task -> name.equals(Optional.of(task.name())))
                        .findFirst()
                        .orElseGet(submission::firstOfInterest));
    }

    private static Node facts(Submission submission) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Submission", submission.id() + ", sent " + Ui.time(submission.created()) + "; " + submission.tally());
        facts.putAll(submission.facts());
        GridPane grid = new GridPane(12, 2);
        facts.forEach((name, value) -> {
            Node text = Ui.label(value);
            if (value.matches("https?://\\S+")) {
                text = Ui.row(
                        text,
                        Ui.styled(Ui.iconButton("Copy the address", Feather.COPY, () -> Ui.copy(value)), "inline"));
            }
            grid.addRow(grid.getRowCount(), Ui.rigid(Ui.label(name, "muted")), text);
        });
        return grid;
    }

    private Node actions(Submission submission) {
        Node results = Ui.button(
                "Import results",
                Feather.DOWNLOAD,
                () -> model.importResults(submission, FetchScope.RESULTS),
                Styles.ACCENT);
        Node everything = Ui.button(
                "Import with logs", Feather.FILE_TEXT, () -> model.importResults(submission, FetchScope.EVERYTHING));
        results.setDisable(submission.tasks().stream()
                .allMatch(task -> task.remoteId().isEmpty() && task.location().isEmpty()));
        everything.setDisable(results.isDisable());
        HBox row = Ui.row(
                Ui.id("submission-import", results),
                Ui.id("submission-import-full", everything),
                Ui.id("submission-refresh", Ui.button("Refresh", Feather.REFRESH_CW, () -> model.refresh(submission))));
        if (submission.imported() != null) {
            row.getChildren()
                    .add(Ui.id(
                            "submission-fronts",
                            Ui.button("Before and after", Feather.TRENDING_UP, () -> model.writeFronts(submission))));
        }
        if (submission.state().active()) {
            row.getChildren()
                    .add(Ui.id(
                            "submission-cancel",
                            Ui.button("Cancel jobs…", Feather.STOP_CIRCLE, () -> model.cancel(submission))));
        } else if (submission.runner().equals(GitHubRunner.ID)
                && Set.of(JobState.FAILED, JobState.CANCELLED).contains(submission.state())) {
            row.getChildren()
                    .add(Ui.id(
                            "submission-rerun",
                            Ui.button("Rerun failed jobs…", Feather.REPEAT, () -> model.rerunFailed(submission))));
        }
        row.getChildren()
                .addAll(
                        Ui.spacer(),
                        Ui.button(
                                "Forget…",
                                Feather.TRASH_2,
                                () -> model.forget(submission),
                                Styles.DANGER,
                                Styles.BUTTON_OUTLINED));
        return row;
    }
}
