package org.sweepscope.views.shell;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.sweepscope.model.core.Settings;

/** The window's size with its frame, as kept in the settings. */
record WindowSize(double width, double height, boolean maximized) {
    private static final String SECTION = "window";
    private static final double FRAME = 40;
    private static final WindowSize FIRST = new WindowSize(1360, 860, false);

    /** The last size, or the first, cut to the screen. A window that would fill the screen is maximised. */
    static WindowSize recall(Settings settings) {
        WindowSize kept = settings.get(SECTION, WindowSize.class)
                .filter(size -> size.width > 0 && size.height > 0)
                .orElse(FIRST);
        Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
        boolean maximized = kept.maximized || (kept.width >= room.getWidth() && kept.height >= room.getHeight());
        // With GTK, a file chooser can un-maximise the window. Its title bar must then not push the status bar off the
        // screen.
        double frame = maximized ? FRAME : 0;
        return new WindowSize(
                Math.min(kept.width, room.getWidth()), Math.min(kept.height, room.getHeight() - frame), maximized);
    }

    /** Opens the stage at this size, and keeps the size that it closes at. */
    void manage(Stage stage, Settings settings) {
        // With GTK, a window whose least size is set before it is on screen opens at that size.
        PauseTransition onScreen = new PauseTransition(Duration.seconds(1));
        onScreen.setOnFinished(event -> {
            stage.setMinWidth(Math.min(1120, width));
            stage.setMinHeight(Math.min(640, height));
        });
        stage.setMaximized(maximized);
        stage.setOnShown(event -> {
            // With GTK, a size that is set earlier is lost when the window manager answers quickly.
            if (!maximized) {
                stage.setWidth(width);
                stage.setHeight(height);
            }
            onScreen.play();
        });
        stage.setOnHiding(event -> settings.put(
                SECTION,
                stage.isMaximized()
                        ? new WindowSize(width, height, true)
                        : new WindowSize(stage.getWidth(), stage.getHeight(), false)));
    }
}
