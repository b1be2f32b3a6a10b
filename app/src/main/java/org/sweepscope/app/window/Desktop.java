package org.sweepscope.app.window;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.DuckDb;
import org.sweepscope.views.chart.ChartFonts;
import org.sweepscope.views.explore.ExploreViewModel;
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

    static {
        // AWT only measures text and fills images here. Opening the display while GTK does can hang both.
        System.setProperty("java.awt.headless", "true");
    }

    private Desktop() {}

    public static void run(Home home, @Nullable Path workspace, @Nullable Path database) {
        ExecutorService background = workers();
        // JavaFX starts on one thread, so the other cores prepare what the first chart needs.
        CompletableFuture<Settings> settings =
                CompletableFuture.supplyAsync(() -> new Settings(home.settings(), background), background);
        background.execute(() -> ExploreViewModel.preload(settings.join()));
        background.execute(() -> {
            DuckDb.preload();
            ChartFonts.preload();
        });
        CompletableFuture<Context> closed = new CompletableFuture<>();
        startJavaFx(closed, () -> {
            Stage stage = new Stage();
            Context context = context(new SystemDialogs(stage), settings.join(), background);
            Thread.setDefaultUncaughtExceptionHandler(new UncaughtFailures(context.tasks(), InstantSource.system()));
            stage.setOnHidden(event -> closed.complete(context));
            window(stage, context, workspace, database).show();
        });
        closed.join().settings().flush();
    }

    /** Draws the sample's first chart without showing a window, so that the class-data archive holds what that takes. */
    public static void rehearse(Home home) {
        CompletableFuture<Image> drawn = new CompletableFuture<>();
        startJavaFx(drawn, () -> {
            Stage stage = new Stage();
            Context context =
                    context(new SystemDialogs(stage), new Settings(home.settings(), Runnable::run), workers());
            ExploreViewModel.preload(context.settings());
            window(stage, context, null, null);
            Timeline frames = new Timeline(new KeyFrame(Duration.millis(200), event -> {
                Image frame = stage.getScene().snapshot(null);
                if (context.tasks().idle()) {
                    drawn.complete(frame);
                }
            }));
            frames.setCycleCount(Animation.INDEFINITE);
            frames.play();
        });
        drawn.completeOnTimeout(null, 1, TimeUnit.MINUTES).join();
        Platform.exit();
    }

    static Context show(Stage stage, Dialogs dialogs, Home home, @Nullable Path workspace, @Nullable Path database) {
        ExecutorService background = workers();
        Context context = context(dialogs, new Settings(home.settings(), background), background);
        window(stage, context, workspace, database).show();
        return context;
    }

    private static void startJavaFx(CompletableFuture<?> outcome, Runnable first) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {
                try {
                    first.run();
                } catch (RuntimeException | Error e) {
                    outcome.completeExceptionally(e);
                }
            });
        } catch (RuntimeException e) {
            throw new SweepscopeException(
                    "Cannot open a window: " + e.getMessage()
                            + ". It needs a display and, on Linux, GTK 3. For the commands, see 'sweepscope --help'.",
                    e);
        }
    }

    private static MainWindow window(Stage stage, Context context, @Nullable Path workspace, @Nullable Path database) {
        Home home = context.settings().home();
        return new MainWindow(
                stage, context, new Startup(home, workspace, database, () -> SampleWorkspace.install(home)));
    }

    private static Context context(Dialogs dialogs, Settings settings, Executor background) {
        return new Context(new Tasks(background, Platform::runLater, dialogs), dialogs, settings, new Theme(settings));
    }

    private static ExecutorService workers() {
        return Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "sweepscope-worker");
            thread.setDaemon(true);
            return thread;
        });
    }
}
