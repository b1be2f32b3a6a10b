package org.sweepscope.views.shell;

import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** One button per screen. */
final class NavigationRail extends VBox {
    NavigationRail(ObjectProperty<Screen> current) {
        getStyleClass().add("rail");
        for (Screen screen : Screen.values()) {
            Button button = new Button(screen.title, new FontIcon(screen.icon));
            button.setId("nav-" + screen.title.toLowerCase(Locale.ROOT));
            button.getStyleClass().setAll("rail-button");
            button.setTooltip(new Tooltip(screen.title + " (" + shortcut(screen).getDisplayText() + ")"));
            button.setOnAction(event -> current.set(screen));
            current.subscribe(
                    shown -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), shown == screen));
            getChildren().add(button);
        }
    }

    static KeyCombination shortcut(Screen screen) {
        return KeyCombination.valueOf("Shortcut+" + (List.of(Screen.values()).indexOf(screen) + 1));
    }
}
