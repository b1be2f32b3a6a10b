package org.sweepscope.views.shell;

import javafx.beans.property.ReadOnlyStringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Ui;

/** What happened last. It wraps to a few lines, and opens whole for reading and copying. */
final class StatusMessage extends HBox {
    private static final int THREE_LINES = 48;

    StatusMessage(ReadOnlyStringProperty message) {
        super(12);
        setAlignment(Pos.CENTER_LEFT);
        Label notice = Ui.id("notice", Ui.label(message));
        notice.setWrapText(true);
        notice.setMinWidth(0);
        notice.setMaxHeight(THREE_LINES);
        Hyperlink open = Ui.id("open-notice", Ui.rigid(new Hyperlink("Show")));
        open.setAccessibleText("Show the last message");
        open.setOnAction(
                event -> Prompt.reading("The last message", message.get()).show(this, "Copy", (text, done, refused) -> {
                    Ui.copy(text);
                    done.run();
                }));
        getChildren().addAll(notice, Ui.shownWhen(message.isNotEmpty(), open));
    }
}
