package org.sweepscope.views.workspace;

import javafx.scene.control.ListView;
import javafx.scene.layout.FlowPane;
import org.sweepscope.views.shared.Ui;

/** An entry's key or a file's path, which wraps after a hyphen or slash. A label would break inside a word. */
public final class KeyLabel extends FlowPane {
    private static final int CELL_MARGINS = 38;

    /** For a cell of {@code list}. */
    public KeyLabel(String key, ListView<?> list, String... styleClasses) {
        for (String part : key.split("(?<=[-/])", -1)) {
            getChildren().add(Ui.label(part, styleClasses));
        }
        prefWrapLengthProperty().bind(list.widthProperty().subtract(CELL_MARGINS));
        maxWidthProperty().bind(prefWrapLengthProperty());
        minWidthProperty().bind(prefWrapLengthProperty());
        setAccessibleText(key);
    }
}
