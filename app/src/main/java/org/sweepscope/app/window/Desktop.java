package org.sweepscope.app.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Dialogs;
import org.sweepscope.views.shared.SystemDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Theme;
import org.sweepscope.views.shell.MainWindow;

/** Runs the window until it is closed. */
public final class Desktop {
    private Desktop() {}

    public static void run(Home home, Path database) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            ExecutorService background = Executors.newCachedThreadPool();
            Dialogs dialogs = new SystemDialogs(stage);
            Settings settings = new Settings(home.settings(), background);
            Context context = new Context(
                    new Tasks(background, Platform::runLater, dialogs), dialogs, settings, new Theme(settings));
            stage.setOnHidden(event -> closed.complete(true));
            new MainWindow(stage, context).show(database);
        });
        closed.join();
    }
}
