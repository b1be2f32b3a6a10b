package org.sweepscope.views.sweep;

import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextField;
import javafx.util.Duration;

/** A text field that commits after a pause in typing, on Enter, and when the focus leaves. */
final class LiveField extends TextField {
    private static final int PAUSE_MILLIS = 450;

    private final PauseTransition pause = new PauseTransition(Duration.millis(PAUSE_MILLIS));
    private final Consumer<String> commit;
    private String committed = "";

    LiveField(Consumer<String> commit) {
        this.commit = commit;
        pause.setOnFinished(event -> commit());
        textProperty().subscribe(() -> pause.playFromStart());
        setOnAction(event -> commit());
        focusedProperty().subscribe(() -> commit());
    }

    void commit() {
        pause.stop();
        if (!getText().equals(committed)) {
            committed = getText();
            commit.accept(committed);
        }
    }

    /** Shows the model's value, unless the user is typing here. */
    void display(String value) {
        if (!isFocused()) {
            committed = value;
            setText(value);
        }
    }
}
