package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks for a text, laid over the window. It stays open, with the reason, when the text is refused. */
public final class Prompt extends StackPane {
    /** Acts on the text, then calls {@code done} or {@code refused}. */
    public interface Action {
        void run(String text, Runnable done, Consumer<String> refused);
    }

    private final TextInputControl input;
    private final Label problem = Ui.id("prompt-problem", Ui.paragraph("", "callout", "error"));
    private final HBox buttons = Ui.row(Ui.spacer());
    private @Nullable Node focusBefore;

    /** An {@code initial} text with a line break gets an area of several lines. */
    public Prompt(String title, String help, String initial) {
        this(title, help, initial.contains("\n") ? new TextArea(initial) : new TextField(initial));
    }

    /** Shows a text that can be selected, but not changed. */
    public static Prompt reading(String title, String text) {
        TextArea area = new TextArea(text);
        area.setEditable(false);
        area.setWrapText(true);
        return new Prompt(title, "", area);
    }

    private Prompt(String title, String help, TextInputControl field) {
        getStyleClass().add("picker");
        input = Ui.id("prompt-text", Ui.styled(field, "mono"));
        input.setAccessibleText(title);
        if (input instanceof TextArea area) {
            area.setPrefRowCount(16);
        }
        problem.setMaxWidth(Double.MAX_VALUE);
        Button cancel = new Button("Cancel");
        cancel.setOnAction(event -> close());
        buttons.getChildren().add(cancel);
        VBox card = Ui.styled(
                new VBox(
                        Ui.label(title, "screen-title"),
                        Ui.paragraph(help, "caption"),
                        input,
                        Ui.shownWhen(problem.textProperty().isNotEmpty(), problem),
                        buttons),
                "card");
        card.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(card);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean accept = event.getCode() == KeyCode.ENTER
                    && input.isFocused()
                    && (input instanceof TextField || event.isShortcutDown());
            if (accept) {
                ((Button) buttons.getChildren().get(buttons.getChildren().size() - 1)).fire();
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
    }

    /** Adds a button beside the one that {@link #show} adds. */
    public Prompt or(String label, Action action) {
        addButton(label, action);
        return this;
    }

    /** The root of the owner's scene must be a {@link StackPane}. */
    public void show(Node owner, String label, Action action) {
        Ui.id("prompt-accept", Ui.styled(addButton(label, action), Styles.ACCENT));
        focusBefore = owner.getScene().getFocusOwner();
        ((Pane) owner.getScene().getRoot()).getChildren().add(this);
        input.requestFocus();
        input.positionCaret(input.isEditable() ? input.getLength() : 0);
    }

    private Button addButton(String label, Action action) {
        Button button = new Button(label);
        button.setOnAction(event -> action.run(input.getText(), this::close, problem::setText));
        buttons.getChildren().add(button);
        return button;
    }

    private void close() {
        if (getParent() instanceof Pane root) {
            root.getChildren().remove(this);
        }
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }
}
