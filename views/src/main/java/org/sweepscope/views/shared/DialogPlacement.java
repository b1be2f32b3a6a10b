package org.sweepscope.views.shared;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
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
    private static final double LEAST_SHARE = 0.7;

    private DialogPlacement() {}

    static void watch(Window main) {
        EventHandler<WindowEvent> shown = event -> place((Stage) event.getSource(), main);
        ListChangeListener<Window> opening = change -> change.getList().stream()
                .filter(window -> window instanceof Stage && !window.equals(main))
                .forEach(window -> window.addEventHandler(WindowEvent.WINDOW_SHOWN, shown));
        Window.getWindows().addListener(opening);
        main.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> Window.getWindows().removeListener(opening));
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
        if (scene.getRoot() instanceof DialogPane pane) {
            // It may still be at its least height. On a small screen its content must give way, and not its buttons.
            height = Math.min(pane.prefHeight(width), room.getHeight() - TITLE_BAR);
            pane.setMinHeight(0);
        }
        boolean owned = stage.getOwner() != null;
        double x = owned ? main.getX() + (main.getWidth() - width) / 2 : stage.getX();
        double y = owned ? main.getY() + (main.getHeight() - height - TITLE_BAR) / 2 : stage.getY();
        Rectangle2D content = new Rectangle2D(x, y, width, height);
        move(stage, content, room);
        // With GTK, a window may lose its size and place, and fall to its least size, until it is on screen.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        new Timeline(
                        new KeyFrame(Duration.millis(200), event -> move(stage, content, room)),
                        new KeyFrame(Duration.seconds(1), event -> {
                            stage.setMinWidth(LEAST_SHARE * content.getWidth());
                            stage.setMinHeight(LEAST_SHARE * content.getHeight());
                        }))
                .play();
    }

    private static void move(Stage stage, Rectangle2D content, Rectangle2D room) {
        Scene scene = stage.getScene();
        stage.setWidth(content.getWidth() + within(stage.getWidth() - scene.getWidth(), 0, BORDER));
        stage.setHeight(content.getHeight() + within(stage.getHeight() - scene.getHeight(), 0, TITLE_BAR));
        stage.setX(within(content.getMinX(), room.getMinX(), room.getMaxX() - stage.getWidth()));
        stage.setY(within(content.getMinY(), room.getMinY(), room.getMaxY() - stage.getHeight()));
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }
}
