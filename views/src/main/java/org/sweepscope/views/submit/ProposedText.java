package org.sweepscope.views.submit;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A text that follows what the plan proposes until the user writes in it. */
final class ProposedText {
    /** What the field holds. */
    final StringProperty shown = new SimpleStringProperty("");

    final StringProperty planned = new SimpleStringProperty("");

    /** True while the user has emptied the field, so that the runner's own text is planned instead. */
    final BooleanBinding replaced = Bindings.createBooleanBinding(
            () -> shown.get().isBlank() && !planned.get().isEmpty(), shown, planned);

    private boolean edited;
    private boolean following;

    ProposedText(Runnable onEdit) {
        shown.subscribe((before, now) -> {
            if (!following) {
                edited = true;
                onEdit.run();
            }
        });
    }

    /** Empty when the runner is to write it. */
    String written() {
        return edited ? shown.get().strip() : "";
    }

    void propose(String text) {
        planned.set(text);
        if (!edited) {
            following = true;
            shown.set(text);
            following = false;
        }
    }

    void reset() {
        edited = false;
        propose("");
    }
}
