package org.sweepscope.views.configs;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.history.EntryRevision;
import org.sweepscope.views.link.DifferencesPane;
import org.sweepscope.views.shared.Ui;

/** An entry's history: each commit with its pull request, the changelog's text and what it changed. */
final class RevisionList extends VBox {
    RevisionList(ConfigsViewModel model) {
        setId("entry-history");
        getStyleClass().add("revisions");
        model.history().subscribe(this::fill);
    }

    private void fill(@Nullable EntryHistory history) {
        if (history == null) {
            getChildren().setAll(Ui.label("Reading the history…", "muted"));
            return;
        }
        getChildren().setAll(Ui.paragraph(history.summary(), "muted"));
        history.missing().forEach(lack -> getChildren().add(Ui.callout(lack, "info")));
        history.revisions().forEach(revision -> getChildren().add(card(revision)));
    }

    private static Node card(EntryRevision revision) {
        VBox card = Ui.styled(new VBox(8, DifferencesPane.commit(revision.commit())), "card");
        if (!revision.settings().isEmpty()) {
            card.getChildren().add(DifferencesPane.settings(List.of("Before", "After"), revision.settings()));
        }
        return card;
    }
}
