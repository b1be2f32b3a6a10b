package org.sweepscope.views.shared;

import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Opens every window but the main one inside the main one's screen, and a dialog in the middle of its owner. */
final class DialogPlacement {
    /** For a window's border and title bar, whose sizes are known only once it is on screen. */
    private static final double BORDER = 16;

    private static final double TITLE_BAR = 40;

    private DialogPlacement() {}

    static void watch(Window main) {
        EventHandler<WindowEvent> shown = event -> place((Stage) event.getSource(), main);
        Window.getWindows().addListener((ListChangeListener<Window>) change -> change.getList().stream()
                .filter(window -> window instanceof Stage && !window.equals(main))
                .forEach(window -> window.addEventHandler(WindowEvent.WINDOW_SHOWN, shown)));
    }

    /** The theme gives dialogs a width of its own, which only a least width overrules. */
    static void widen(Dialog<?> dialog, Region content, double wanted) {
        content.setMinWidth(
                Math.min(wanted, Screen.getPrimary().getVisualBounds().getWidth() - BORDER));
        content.setPrefWidth(content.getMinWidth());
        dialog.getDialogPane().setContent(content);
    }

    private static void place(Stage stage, Window main) {
        Rectangle2D room = Screen.getScreensForRectangle(
                        main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        Scene scene = stage.getScene();
        double width = Math.min(scene.getWidth(), room.getWidth() - BORDER);
        double height = Math.min(scene.getHeight(), room.getHeight() - TITLE_BAR);
        if (height < scene.getHeight() && scene.getRoot() instanceof Region root) {
            root.setMinHeight(0); // So that its content gives way, and not its buttons.
        }
        boolean owned = stage.getOwner() != null;
        double x = owned ? main.getX() + (main.getWidth() - width) / 2 : stage.getX();
        double y = owned ? main.getY() + (main.getHeight() - height - TITLE_BAR) / 2 : stage.getY();
        Runnable move = () -> {
            double outerWidth = width + within(stage.getWidth() - scene.getWidth(), 0, 0, BORDER);
            double outerHeight = height + within(stage.getHeight() - scene.getHeight(), 0, 0, TITLE_BAR);
            stage.setWidth(outerWidth);
            stage.setHeight(outerHeight);
            stage.setX(within(x, outerWidth, room.getMinX(), room.getMaxX()));
            stage.setY(within(y, outerHeight, room.getMinY(), room.getMaxY()));
        };
        move.run();
        // With GTK, a size and a place that are set before the window is on screen may be lost.
        PauseTransition onScreen = new PauseTransition(Duration.millis(200));
        onScreen.setOnFinished(event -> move.run());
        onScreen.play();
    }

    /** The nearest start that keeps the length between the ends. If none does, the title bar stays in reach. */
    static double within(double start, double length, double min, double max) {
        return Math.max(min, Math.min(start, max - length));
    }
}
