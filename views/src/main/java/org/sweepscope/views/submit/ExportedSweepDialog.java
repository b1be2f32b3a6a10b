package org.sweepscope.views.submit;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.views.shared.Ui;

/** What an export wrote, and whether its recipes can start, laid over the window. */
@Internal
public final class ExportedSweepDialog extends StackPane {
    public ExportedSweepDialog(SweepExport.Written written, Runnable close) {
        setId("export-dialog");
        getStyleClass().add("picker");
        getStylesheets().add(Ui.stylesheet(ExportedSweepDialog.class, "submit.css"));
        Bundle bundle = written.bundle();
        VBox details = Ui.styled(new VBox(), "plan");
        bundle.errors().forEach(text -> details.getChildren().add(Ui.callout(text, "error")));
        details.getChildren().addAll(PlanPane.remarks(bundle.preflight(), bundle.notes()));
        ScrollPane scrolling = Ui.scrolling(details);
        scrolling.prefViewportHeightProperty().bind(details.heightProperty());
        Button done = Ui.id("export-close", Ui.button("Close", Feather.X, close, Styles.ACCENT));
        done.setCancelButton(true);
        Node answer =
                new VBox(2, Ui.paragraph(written.answer(), "screen-title"), Ui.paragraph(written.summary(), "muted"));
        VBox card = Ui.styled(new VBox(answer, scrolling, Ui.row(Ui.spacer(), done)), "card");
        card.setMinHeight(0);
        card.setMaxHeight(Region.USE_PREF_SIZE);
        getChildren().add(card);
        Platform.runLater(done::requestFocus);
    }
}
