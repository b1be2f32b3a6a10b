package org.sweepscope.views.sweep;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.util.Duration;

/** A text field that commits on Enter and when the focus leaves, and perhaps after a pause in typing. */
final class LiveField extends TextField {
    private static final int PAUSE_MILLIS = 450;

    private final PauseTransition pause = new PauseTransition(Duration.millis(PAUSE_MILLIS));
    private final Consumer<String> commit;
    private String committed = "";
    private boolean typedHere;

    LiveField(String purpose, Consumer<String> commit) {
        this.commit = commit;
        getStyleClass().add("live-field");
        setAccessibleText(purpose);
        setOnAction(event -> commit());
        textProperty().subscribe(() -> typedHere = true);
        focusedProperty().subscribe(() -> commit());
    }

    /** All of them under a node. */
    static Stream<LiveField> under(Node node) {
        return node.lookupAll(".live-field").stream().map(LiveField.class::cast);
    }

    /** For values whose half-typed forms do no harm. */
    LiveField whileTyping() {
        pause.setOnFinished(event -> commit());
        textProperty().subscribe(() -> pause.playFromStart());
        return this;
    }

    boolean pending() {
        return !getText().equals(committed);
    }

    void commit() {
        pause.stop();
        if (pending()) {
            committed = getText();
            commit.accept(committed);
        }
    }

    /** Commits, and lets the next value from the model replace the text even while the field has the focus. */
    void finish() {
        commit();
        typedHere = false;
    }

    /** Shows the model's value, unless the user is typing here. */
    void display(String value) {
        if (!isFocused() || !typedHere) {
            committed = value;
            if (!value.equals(getText())) {
                setText(value);
            }
            typedHere = false;
        }
    }
}
