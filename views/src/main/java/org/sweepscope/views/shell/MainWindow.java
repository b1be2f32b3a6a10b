package org.sweepscope.views.shell;

import java.io.File;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.fetch.FetchDialog;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.submit.SubmitDialog;
import org.sweepscope.views.workspace.FindingNodes;

/** The application's one window. */
public final class MainWindow {
    private static final String SIZE = "window";
    private static final Size FIRST_SIZE = new Size(1280, 800, false);

    /** Room for the title bar and borders. */
    private static final double FRAME = 48;
    /** GTK's default, at which a window can open when the window manager answers before its size is set. */
    private static final double UNSIZED = 200;

    /** As kept in the settings. */
    record Size(double width, double height, boolean maximized) {}

    private final Stage stage;
    private final Workbench workbench;

    public MainWindow(Stage stage, Context context, Startup startup) {
        this.stage = stage;
        workbench = new Workbench(context, startup);
        workbench.start();
        context.theme().apply();
        TopBar top = new TopBar(workbench);
        BorderPane frame = new BorderPane(
                screens(), top, null, new StatusBar(context.tasks(), summary()), new NavigationRail(workbench.screen));
        frame.setMinSize(0, 0);
        Size size = context.settings()
                .get(SIZE, Size.class)
                .filter(kept -> kept.width() > 0 && kept.height() > 0)
                .orElse(FIRST_SIZE);
        Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                new StackPane(
                        frame,
                        Ui.madeWhen(workbench.fetch.showing(), () -> new FetchDialog(workbench.fetch)),
                        Ui.madeWhen(workbench.submit.showing(), () -> new SubmitDialog(workbench.submit))),
                Math.min(size.width(), room.getWidth() - FRAME),
                Math.min(size.height(), room.getHeight() - FRAME));
        context.theme().install(scene);
        scene.getStylesheets().add(Ui.stylesheet(MainWindow.class, "shell.css"));
        addShortcuts(scene, top);
        acceptDrops(scene);
        stage.setScene(scene);
        stage.setTitle("Sweepscope");
        stage.getIcons().add(new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon.png"))));
        // With GTK, a window whose least size is set before it is on screen opens at that size.
        PauseTransition onScreen = new PauseTransition(Duration.seconds(1));
        double width = scene.getWidth();
        double height = scene.getHeight();
        onScreen.setOnFinished(event -> {
            if (scene.getWidth() <= UNSIZED && scene.getHeight() <= UNSIZED) {
                stage.setWidth(width);
                stage.setHeight(height);
                stage.centerOnScreen();
            }
            stage.setMinWidth(Math.min(1120, stage.getWidth()));
            stage.setMinHeight(Math.min(640, stage.getHeight()));
        });
        stage.setOnShown(event -> onScreen.play());
        stage.setMaximized(size.maximized() || (size.width() >= room.getWidth() && size.height() >= room.getHeight()));
        stage.setOnCloseRequest(event -> {
            if (!workbench.workspace.mayLeave()) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> context.settings()
                .put(
                        SIZE,
                        stage.isMaximized()
                                ? new Size(size.width(), size.height(), true)
                                : new Size(scene.getWidth(), scene.getHeight(), false)));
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

    private Node screens() {
        StackPane holder = new StackPane();
        holder.setMinSize(0, 0);
        Map<Screen, Node> views = new EnumMap<>(Screen.class);
        workbench.screen.subscribe(
                screen -> holder.getChildren().setAll(views.computeIfAbsent(screen, workbench::createView)));
        return holder;
    }

    private Node summary() {
        Hyperlink link = Ui.id("summary", Ui.rigid(new Hyperlink()));
        link.setOnAction(event -> workbench.screen.set(Screen.REVIEW));
        link.setContentDisplay(ContentDisplay.RIGHT);
        workbench.workspace.state().subscribe(state -> {
            if (state != null) {
                List<Finding> findings = state.report().findings();
                link.setText(Words.count(state.workspace().entries().size(), "entry", "entries") + " · "
                        + Words.count(state.workspace().rows().size(), "row") + " · " + Report.summary(findings) + " ");
                link.setGraphic(findings.stream()
                        .map(Finding::severity)
                        .min(Comparator.naturalOrder())
                        .map(FindingNodes::icon)
                        .orElse(null));
            }
        });
        return link;
    }

    private void addShortcuts(Scene scene, TopBar top) {
        Map<KeyCombination, Runnable> keys = scene.getAccelerators();
        for (Screen screen : Screen.values()) {
            keys.put(NavigationRail.shortcut(screen), () -> workbench.screen.set(screen));
        }
        keys.put(TopBar.JUMP, top::jump);
        keys.put(TopBar.OPEN, workbench::chooseWorkspace);
        keys.put(TopBar.IMPORT, workbench.runs::chooseFiles);
        keys.put(KeyCombination.valueOf("F5"), () -> {
            workbench.workspace.reload();
            workbench.runs.refresh();
        });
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
