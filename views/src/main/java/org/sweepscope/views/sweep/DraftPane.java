package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Severity;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.code.DiffLines;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The draft's diff and changelog entry, under whatever stands in the way of saving it or goes beyond the entry. */
final class DraftPane extends VBox {
    private final SweepViewModel model;
    private final VBox notices = Ui.id("draft-notices", Ui.styled(new VBox(), "draft-notices"));
    private final MenuButton files =
            Ui.id("draft-files", Ui.rigid(Ui.styled(new MenuButton("Files"), Styles.SMALL, Styles.FLAT)));
    private final CodePane diff;

    DraftPane(SweepViewModel model) {
        this.model = model;
        WorkspaceViewModel workspace = model.workspace;
        Button patch = Ui.id(
                "export-patch", Ui.button("Patch…", Feather.GIT_COMMIT, model::exportPatch, Styles.SMALL, Styles.FLAT));
        patch.setTooltip(new Tooltip("Write the draft as a patch for git apply"));
        Button discard = Ui.id(
                "discard-draft", Ui.button("Discard", Feather.TRASH_2, workspace::discard, Styles.SMALL, Styles.FLAT));
        discard.setTooltip(new Tooltip("Drop all changes. Undo brings them back."));
        Stream.of(patch, discard)
                .forEach(button ->
                        button.disableProperty().bind(workspace.dirty().map(dirty -> !dirty)));
        diff = Ui.id("draft-diff", new CodePane(files, patch, discard));
        model.summary.diff().subscribe(this::showDiff);
        getChildren()
                .addAll(
                        Ui.shownWhen(Bindings.isNotEmpty(notices.getChildren()), notices),
                        Ui.grow(diff),
                        new ChangelogPane(model));
        workspace.state().subscribe(state -> showNotices());
        workspace.entry().subscribe(entry -> showNotices());
        model.summary.besideGrid.subscribe(this::showNotices);
    }

    /** Whether there is no diff to show. */
    ObservableValue<Boolean> blank() {
        return files.disableProperty();
    }

    private void showDiff(Listing next) {
        Listing before = diff.listing();
        diff.show(next);
        if (!next.lines().equals(before.lines())) {
            diff.reveal(DiffLines.lastEdit(before, next));
        }
        files.getItems().setAll(DiffLines.files(next).stream().map(this::item).toList());
        files.setDisable(files.getItems().isEmpty());
    }

    private MenuItem item(DiffLines.Part file) {
        return Ui.menuItem(
                "draft-file-" + file.index(),
                file.name() + "   +" + file.added() + " −" + file.removed(),
                () -> diff.reveal(file.index()));
    }

    private void showNotices() {
        notices.getChildren().clear();
        model.summary
                .changedOnDisk()
                .ifPresent(text -> notices.getChildren()
                        .add(callout(
                                Severity.ERROR,
                                text,
                                Ui.id(
                                        "merge-draft",
                                        Ui.button("Merge", Feather.GIT_MERGE, model::merge, Styles.SMALL)))));
        model.summary.reach().ifPresent(text -> notices.getChildren().add(callout(Severity.WARNING, text)));
    }

    private static Node callout(Severity tone, String text, Node... actions) {
        Label message = Ui.grow(Ui.paragraph(text));
        message.setMaxWidth(Double.MAX_VALUE);
        HBox row = Ui.styled(Ui.row(FindingNodes.icon(tone), message), "callout", tone.id());
        row.getChildren().addAll(actions);
        return row;
    }
}
