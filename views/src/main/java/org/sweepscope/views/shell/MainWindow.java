package org.sweepscope.views.shell;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.cluster.ClusterDialog;
import org.sweepscope.views.fetch.FetchDialog;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.submit.ExportedSweepDialog;
import org.sweepscope.views.submit.SubmitDialog;
import org.sweepscope.views.workspace.FindingNodes;

/** The application's one window. */
public final class MainWindow {
    private final Stage stage;
    private final Workbench workbench;
    private final ScreenStack screens;
    private final TopBar top;
    private final StatusBar status;

    public MainWindow(Stage stage, Context context, Startup startup) {
        this.stage = stage;
        workbench = new Workbench(context, startup);
        workbench.start();
        context.theme().apply();
        screens = new ScreenStack(workbench.screen, workbench::createView);
        top = new TopBar(workbench, this::jump);
        status = new StatusBar(context.tasks(), summary());
        BorderPane frame = new BorderPane();
        // In the order in which Tab and F6 go through them.
        frame.setTop(new VBox(top, Ui.madeWhen(workbench.welcome.showing(), () -> new WelcomeStrip(workbench))));
        frame.setLeft(new NavigationRail(workbench.screen));
        frame.setCenter(screens);
        frame.setBottom(status);
        frame.setMinSize(0, 0);
        WindowSize size = WindowSize.recall(context.settings());
        Scene scene = new Scene(
                new StackPane(
                        frame,
                        Ui.madeWhen(workbench.fetch.showing(), () -> new FetchDialog(workbench.fetch)),
                        Ui.madeWhen(workbench.submit.showing(), this::submitDialog),
                        exportDialog()),
                size.width(),
                size.height());
        context.theme().install(scene);
        scene.getStylesheets().add(Ui.stylesheet(MainWindow.class, "shell.css"));
        addShortcuts(scene);
        PaneFocus.install((Pane) scene.getRoot(), frame);
        acceptDrops(scene);
        stage.setScene(scene);
        stage.setTitle("Sweepscope");
        stage.getIcons().add(new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon.png"))));
        size.manage(stage, context.settings());
        stage.setOnCloseRequest(event -> {
            if (!workbench.workspace.mayLeave()) {
                event.consume();
            }
        });
        // A command may have imported results while the user was in a terminal.
        stage.focusedProperty().subscribe(workbench.runs::refresh);
        Timeline watch = new Timeline(new KeyFrame(Duration.millis(700), event -> {
            workbench.workspace.lookAtDisk();
            workbench.jobs.poll();
        }));
        watch.setCycleCount(Animation.INDEFINITE);
        stage.showingProperty().subscribe(showing -> {
            if (showing) {
                watch.play();
            } else {
                watch.stop();
            }
        });
    }

    public void show() {
        stage.show();
    }

    private Node submitDialog() {
        SubmitDialog dialog = new SubmitDialog(workbench.submit);
        workbench.submit.onEditProfile(
                (name, saved) -> ClusterDialog.show(dialog, workbench.context, System.getenv(), name, saved));
        return dialog;
    }

    private Node exportDialog() {
        StackPane holder = Ui.shownWhen(workbench.exported.isNotNull(), new StackPane());
        workbench.exported.subscribe(written -> holder.getChildren()
                .setAll(
                        written == null
                                ? List.of()
                                : List.of(new ExportedSweepDialog(written, () -> workbench.exported.set(null)))));
        return holder;
    }

    private void jump() {
        Picker.show(
                top,
                "Jump to an action, screen, model, metric, entry or recipe",
                Destinations.of(workbench, screens, List.of(top, status)));
    }

    private Node summary() {
        Hyperlink link = Ui.id("summary", Ui.rigid(new Hyperlink()));
        link.setOnAction(event -> workbench.screen.set(Screen.REVIEW));
        link.setContentDisplay(ContentDisplay.RIGHT);
        workbench.workspace.state().subscribe(state -> {
            if (state == null) {
                link.setText("");
            } else {
                List<Finding> findings = state.report().findings();
                link.setText(Words.count(state.workspace().entries().size(), "entry", "entries") + " · "
                        + Words.count(state.workspace().rows().size(), "row") + " · " + Report.summary(findings)
                        + (state.change() == null ? " " : " in all "));
                link.setGraphic(findings.stream()
                        .map(Finding::severity)
                        .min(Comparator.naturalOrder())
                        .map(FindingNodes::icon)
                        .orElse(null));
            }
        });
        return Ui.shownWhen(workbench.workspace.state().map(state -> true).orElse(false), link);
    }

    private void addShortcuts(Scene scene) {
        Map<KeyCombination, Runnable> keys = scene.getAccelerators();
        for (Screen screen : Screen.values()) {
            keys.put(NavigationRail.shortcut(screen), () -> workbench.screen.set(screen));
        }
        keys.put(TopBar.JUMP, this::jump);
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            if (event.getDragboard().hasFiles()) {
                workbench.drop(event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList());
                event.setDropCompleted(true);
            }
        });
    }
}
