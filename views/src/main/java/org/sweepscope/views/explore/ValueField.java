package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;

/** A text field that mirrors a value, and hands over what was typed on Enter or on leaving. A refusal shows on it. */
final class ValueField extends TextField {
    private final Consumer<String> typed;
    private final String purpose;
    private String mirrored = "";

    /** {@code typed} refuses by throwing a {@link SweepscopeException}. */
    ValueField(String id, String purpose, Consumer<String> typed) {
        this.typed = typed;
        this.purpose = purpose;
        setId(id);
        setAccessibleText(purpose);
        setTooltip(new Tooltip(purpose));
        setPrefColumnCount(5);
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().add("value-field");
        setOnAction(event -> commit());
        focusedProperty().subscribe((was, is) -> commit());
    }

    void show(String text) {
        if (!text.equals(mirrored)) {
            mirrored = text;
            setText(text);
            mark(null);
        }
    }

    private void commit() {
        try {
            if (!getText().equals(mirrored)) {
                typed.accept(getText());
            }
            mark(null);
        } catch (SweepscopeException e) {
            mark(e.getMessage());
        }
    }

    private void mark(@Nullable String problem) {
        pseudoClassStateChanged(Styles.STATE_DANGER, problem != null);
        getTooltip().setText(problem == null ? purpose : problem);
    }
}
