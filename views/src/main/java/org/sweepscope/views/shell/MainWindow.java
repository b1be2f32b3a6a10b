package org.sweepscope.views.shell;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Ui;

/** The application's one window. */
public final class MainWindow {
    private final Stage stage;
    private final Workbench workbench;

    public MainWindow(Stage stage, Context context) {
        this.stage = stage;
        workbench = new Workbench(context);
        BorderPane frame = new BorderPane(screens());
        frame.setTop(Ui.styled(
                Ui.row(
                        Ui.label("Sweepscope", "brand"),
                        Ui.spacer(),
                        Ui.button("Import", Feather.DOWNLOAD, workbench::chooseResultFiles),
                        Ui.iconButton(
                                "Light or dark",
                                Feather.MOON,
                                () -> context.theme()
                                        .dark()
                                        .set(!context.theme().dark().get()))),
                "top-bar"));
        frame.setLeft(new NavigationRail(workbench.screen));
        frame.setBottom(new StatusBar(context.tasks(), new Pane()));
        Scene scene = new Scene(frame, 1280, 800);
        context.theme().install(scene);
        scene.getStylesheets().add(Ui.stylesheet(MainWindow.class, "shell.css"));
        for (Screen screen : Screen.values()) {
            scene.getAccelerators().put(NavigationRail.shortcut(screen), () -> workbench.screen.set(screen));
        }
        stage.setScene(scene);
    }

    public void show(Path database) {
        stage.show();
        workbench.openDatabase(database);
    }

    private Node screens() {
        StackPane holder = new StackPane();
        holder.setMinSize(0, 0);
        Map<Screen, Node> views = new EnumMap<>(Screen.class);
        workbench.screen.subscribe(
                screen -> holder.getChildren().setAll(views.computeIfAbsent(screen, workbench::createView)));
        return holder;
    }
}
