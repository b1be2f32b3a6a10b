package org.sweepscope.views.link;

import java.util.List;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.shared.Ui;

/** The ways to the Point screen from wherever a point shows. */
@Internal
public final class PointGestures {
    private PointGestures() {}

    /** Call it on a click on a point: a double click explains the point, and the other button offers the menu. */
    public static void clicked(MouseEvent click, Scene scene, Point point, Navigation navigation) {
        if (click.getButton() == MouseButton.SECONDARY) {
            menu(point, navigation).show(scene.getWindow(), click.getScreenX(), click.getScreenY());
        } else {
            ifClickedAgain(click, scene, () -> navigation.explain(List.of(point)));
        }
    }

    private static ContextMenu menu(Point point, Navigation navigation) {
        return new ContextMenu(
                Ui.menuItem("explain-menu-item", "Explain this point", () -> navigation.explain(List.of(point))),
                Ui.menuItem(
                        "explain-beside",
                        "Add it beside the points being explained",
                        () -> navigation.explainAlso(point)));
    }

    /** The scene listens, because the first click may move or cover its target, as when it opens the inspector. */
    public static void ifClickedAgain(MouseEvent click, Scene scene, Runnable action) {
        if (click.getClickCount() != 1) {
            return;
        }
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, new EventHandler<>() {
            @Override
            public void handle(MouseEvent event) {
                scene.removeEventFilter(MouseEvent.MOUSE_PRESSED, this);
                if (event.getClickCount() == 2 && event.isPrimaryButtonDown()) {
                    event.consume();
                    action.run();
                }
            }
        });
    }
}
