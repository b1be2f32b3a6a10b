package org.sweepscope.app.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Dialogs;
import org.sweepscope.views.shared.SystemDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Theme;
import org.sweepscope.views.shell.MainWindow;
import org.sweepscope.views.shell.Startup;

/** Runs the window until it is closed. */
public final class Desktop {
    /** Held so that its level lasts. It would warn that JavaFX is on the class path, which is harmless. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Desktop() {}

    public static void run(Home home, @Nullable Path workspace, @Nullable Path database) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        CompletableFuture<Context> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    Context context = show(stage, new SystemDialogs(stage), home, workspace, database);
                    stage.setOnHidden(event -> closed.complete(context));
                } catch (RuntimeException | Error e) {
                    closed.completeExceptionally(e);
                }
            });
        } catch (RuntimeException e) {
            throw new SweepscopeException(
                    "Cannot open a window: " + e.getMessage()
                            + ". It needs a display and, on Linux, GTK 3. For the commands, see 'sweepscope --help'.",
                    e);
        }
        closed.join().settings().flush();
    }

    static Context show(Stage stage, Dialogs dialogs, Home home, @Nullable Path workspace, @Nullable Path database) {
        ExecutorService background = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "sweepscope-worker");
            thread.setDaemon(true);
            return thread;
        });
        Settings settings = new Settings(home.settings(), background);
        Context context =
                new Context(new Tasks(background, Platform::runLater, dialogs), dialogs, settings, new Theme(settings));
        new MainWindow(stage, context, new Startup(home, workspace, database, () -> SampleWorkspace.install(home)))
                .show();
        return context;
    }
}
