package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;

/** A text field that mirrors a value, and hands over what was typed on Enter or on leaving. A refusal shows on it. */
@Internal
public final class ValueField extends TextField {
    private final Consumer<String> typed;
    private final String purpose;
    private final StringProperty problem = new SimpleStringProperty("");
    private String mirrored = "";

    /** {@code typed} refuses by throwing a {@link SweepscopeException}. */
    public ValueField(String id, String purpose, Consumer<String> typed) {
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

    public void show(String text) {
        // Refused text that the user has left would else outlast even a reset of the value.
        if (!text.equals(mirrored) || (!problem.get().isEmpty() && !isFocused())) {
            mirrored = text;
            setText(text);
            mark(null);
        }
    }

    /** Why the text was refused; empty while it stands. */
    ReadOnlyStringProperty problem() {
        return problem;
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

    private void mark(@Nullable String refusal) {
        problem.set(refusal == null ? "" : refusal);
        pseudoClassStateChanged(Styles.STATE_DANGER, refusal != null);
        getTooltip().setText(refusal == null ? purpose : refusal);
    }
}
