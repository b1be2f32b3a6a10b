package org.sweepscope.views.shared;

import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Opens a large dialog at its own size, in the middle of its owner. */
final class DialogSize {
    private static final double FRAME = 16;

    private DialogSize() {}

    static void fix(Dialog<?> dialog, Region content, double wanted, double height) {
        double width = Math.min(wanted, Screen.getPrimary().getVisualBounds().getWidth() - FRAME);
        // The theme gives dialogs a width of its own, which JavaFX would also centre.
        content.setMinWidth(width);
        content.setPrefWidth(width);
        dialog.getDialogPane().setContent(content);
        // Some window managers otherwise open a resizable dialog at 200 by 200.
        if (dialog.getDialogPane().getScene().getWindow() instanceof Stage stage) {
            stage.setMinWidth(width);
            stage.setMinHeight(height);
        }
        dialog.setOnShowing(showing -> {
            Window owner = dialog.getOwner();
            if (owner != null) {
                dialog.setX(owner.getX() + Math.max(0, owner.getWidth() - width) / 2);
                dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - height) / 2);
            }
        });
    }
}
