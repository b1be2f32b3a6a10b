package org.sweepscope.views.shell;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import org.fxmisc.richtext.GenericStyledArea;

/** A screen as its author nested it. The scene graph has skins and cells besides, and lacks what was never shown. */
final class ControlTree {
    private ControlTree() {}

    /** Those that are visible and enabled. Of a tab pane, that is the open tab's content. */
    static List<Node> children(Node node) {
        return all(node).filter(Objects::nonNull).filter(ControlTree::usable).toList();
    }

    static boolean usable(Node node) {
        return node.isVisible() && !node.isDisabled();
    }

    private static Stream<Node> all(Node node) {
        if (node instanceof SplitPane split) {
            return split.getItems().stream();
        } else if (node instanceof ScrollPane scroll) {
            return Stream.of(scroll.getContent());
        } else if (node instanceof TitledPane titled) {
            return Stream.of(titled.getContent()).filter(content -> titled.isExpanded());
        } else if (node instanceof TabPane tabs) {
            return tabs.getTabs().stream().filter(Tab::isSelected).map(Tab::getContent);
        } else if (node instanceof Control || node instanceof GenericStyledArea<?, ?, ?>) {
            return Stream.empty();
        }
        return node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
    }
}
