package org.sweepscope.views.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeoutException;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class DialogPlacementTest {
    @Test
    void aDialogTallerThanTheScreenOpensInsideItThoughItsOwnerIsAtTheEdge() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Rectangle2D taken = FxToolkit.setupFixture(() -> {
            Stage main = new Stage();
            main.setScene(new Scene(new Pane(), 200, 100));
            main.setX(0);
            main.setY(0);
            DialogPlacement.watch(main);
            main.show();
            Stage dialog = new Stage();
            dialog.initOwner(main);
            dialog.setScene(new Scene(new Pane(), 600, 1500));
            dialog.show();
            Rectangle2D bounds = new Rectangle2D(dialog.getX(), dialog.getY(), dialog.getWidth(), dialog.getHeight());
            main.hide();
            return bounds;
        });

        assertThat(taken).matches(Screen.getPrimary().getVisualBounds()::contains);
        assertThat(taken.getWidth()).isEqualTo(600);
    }
}
