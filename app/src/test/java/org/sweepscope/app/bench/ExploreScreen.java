package org.sweepscope.app.bench;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.explore.ExploreView;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Theme;

/** The Explore screen in a real window, with a clock that stops when a frame is finished. */
final class ExploreScreen {
    /** Long enough for the window to show one side's frame before the other side's clock starts. */
    private static final long SETTLE_MILLIS = 400;

    private static boolean started;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private Tasks tasks;
    private ExploreViewModel model;
    private Scene scene;
    private WritableImage picture;
    private CompletableFuture<Long> finished = new CompletableFuture<>();

    ExploreScreen(Home home, ResultStore store) throws Exception {
        startJavaFx();
        untilDrawn(() -> open(home, store));
    }

    private static void startJavaFx() {
        if (!started) {
            started = true;
            Logger.getLogger("javafx").setLevel(Level.SEVERE);
            Platform.startup(() -> Platform.setImplicitExit(false));
        }
    }

    private void open(Home home, ResultStore store) {
        ExecutorService background = Executors.newCachedThreadPool();
        Settings settings = new Settings(home.settings(), background);
        tasks = new Tasks(background, step -> Platform.runLater(() -> finish(step)), dialogs);
        Context context = new Context(tasks, dialogs, settings, new Theme(settings));
        context.theme().apply();
        model = new ExploreViewModel(context, new SimpleObjectProperty<>(store));
        // What a window of 1280 by 800 leaves for the screen.
        scene = new Scene(new ExploreView(model, () -> {}), 1204, 728);
        context.theme().install(scene);
        show(scene);
    }

    ExploreViewModel model() {
        return model;
    }

    Scene scene() {
        return scene;
    }

    Analysis analysis() {
        return model.figure().getValue().analysis();
    }

    /** A snapshot styles, lays out and renders the whole screen, and returns only when its pixels are there. */
    private void finish(Runnable step) {
        step.run();
        if (tasks.idle()) {
            picture = scene.snapshot(picture);
            finished.complete(System.nanoTime());
        }
    }

    Cost untilDrawn(Runnable action) throws Exception {
        long start = onFx(() -> {
            finished = new CompletableFuture<>();
            long now = System.nanoTime();
            action.run();
            return now;
        });
        Cost cost = new Cost((finished.get(2, TimeUnit.MINUTES) - start) / 1e9, 0);
        require(dialogs.errors.isEmpty(), "Explore reported " + dialogs.errors);
        settle();
        return cost;
    }

    static void settle() throws InterruptedException {
        Thread.sleep(SETTLE_MILLIS);
    }

    static void show(Scene scene) {
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.show();
    }

    static <T> T onFx(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get();
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
