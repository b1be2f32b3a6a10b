package org.sweepscope.views.shell;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows the current screen. Each is made when it is first needed. */
final class ScreenStack extends StackPane {
    private final Map<Screen, Node> views = new EnumMap<>(Screen.class);
    private final Function<Screen, Node> make;

    ScreenStack(ObservableValue<Screen> current, Function<Screen, Node> make) {
        this.make = make;
        setMinSize(0, 0);
        current.subscribe(screen -> getChildren().setAll(view(screen)));
    }

    Node view(Screen screen) {
        return views.computeIfAbsent(screen, make);
    }

    boolean isMade(Screen screen) {
        return views.containsKey(screen);
    }
}
