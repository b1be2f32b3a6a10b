package org.sweepscope.app.bench;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.sweepscope.app.Main;

/** From starting the launcher until the sample's chart is painted, against a window with nothing in it. Needs a display. */
final class LaunchBenchmark implements Benchmark {
    @Override
    public String name() {
        return "launch";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        return List.of(Figure.time(
                "Launch to the sample's chart",
                "An empty JavaFX window",
                bench.alternate(
                        1, 7, () -> bench.sweepscopeVia(UntilTheChart.class), () -> bench.java(EmptyWindow.class)),
                2.5));
    }

    /** Ends the process once a frame in which the condition holds has been painted. */
    private static void endWhen(Scene scene, BooleanSupplier condition) {
        scene.addPostLayoutPulseListener(() -> {
            if (condition.getAsBoolean()) {
                // A snapshot waits for the frame before it, on the thread that paints.
                Platform.runLater(() -> {
                    new Rectangle(1, 1).snapshot(null, null);
                    Runtime.getRuntime().halt(0);
                });
            }
        });
    }

    public static final class EmptyWindow {
        public static void main(String[] args) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new StackPane(), 1280, 800));
                endWhen(stage.getScene(), () -> true);
                stage.show();
                Platform.requestNextPulse();
            });
        }
    }

    /** The real start, watched from the side. */
    public static final class UntilTheChart {
        public static void main(String[] ignored) {
            new Thread(UntilTheChart::watch).start();
            Main.main(new String[0]);
        }

        private static void watch() {
            Thread[] threads = new Thread[64];
            while (Stream.of(threads)
                    .limit(Thread.enumerate(threads))
                    .noneMatch(thread -> thread.getName().equals("InvokeLaterDispatcher"))) {
                LockSupport.parkNanos(100_000_000);
            }
            LockSupport.parkNanos(100_000_000);
            Platform.runLater(() -> {
                Scene scene = Window.getWindows().get(0).getScene();
                endWhen(
                        scene,
                        () -> scene.lookup("#account") instanceof Label account
                                && !account.getText().isEmpty());
                Platform.requestNextPulse();
            });
        }
    }
}
