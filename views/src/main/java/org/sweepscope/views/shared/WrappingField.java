package org.sweepscope.views.shared;

import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.sweepscope.model.core.Internal;

/** A text of several lines in a form, where Tab leads on to the next field. */
@Internal
public final class WrappingField extends TextArea {
    public WrappingField(int rows) {
        setWrapText(true);
        setPrefRowCount(rows);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                // A text area moves the focus on Ctrl+Tab only.
                fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
    }
}
