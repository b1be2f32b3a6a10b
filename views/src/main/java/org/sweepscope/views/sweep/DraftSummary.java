package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Footprint;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.code.DiffLines;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** What the screen says about the draft as a whole. */
final class DraftSummary {
    private static final int MOST_NOTICES = 3;
    private static final int MOST_SAVED_LINES = 5000;

    /** The grid copies what other rows share, so each row whose recipe it changed was chosen, and needs no warning. */
    final BooleanProperty besideGrid = new SimpleBooleanProperty();

    private final WorkspaceViewModel workspace;

    DraftSummary(WorkspaceViewModel workspace) {
        this.workspace = workspace;
    }

    ObservableValue<Listing> diff() {
        return workspace.state().map(DraftSummary::diff).orElse(Listing.EMPTY);
    }

    /** The draft or, while that is empty, the saved change. */
    private static Listing diff(WorkspaceViewModel.State state) {
        if (!state.editor().draft().isEmpty()) {
            return counted("Draft", state.status().diff());
        }
        String saved = state.status().savedDiff();
        if (saved.isEmpty()) {
            return Listing.note(
                    "Draft", "No changes yet. Edit a value on the left; nothing is written until you save.");
        }
        return saved.lines().count() > MOST_SAVED_LINES
                ? Listing.note("Draft", "Nothing is unsaved. The saved change is too long to show here; Review has it.")
                : counted("Saved", saved);
    }

    /** A renamed file counts once. */
    private static Listing counted(String title, String unified) {
        Listing diff = Listing.diff("", unified);
        return new Listing(
                title + ": " + Words.count(DiffLines.files(diff).size(), "file") + " changed", diff.lines(), 0);
    }

    /** The entry's totals without the change, where they differ. */
    String savedTotals(Entry entry) {
        return state().map(state -> state.editor().change().asDraft().original())
                .map(saved -> saved.entry(entry.key())
                        .map(old -> "was " + FootprintText.total(Footprint.of(saved, old.rows())))
                        .orElse("new entry"))
                .filter(text -> !text.equals("was " + FootprintText.total(workspace, entry)))
                .orElse("");
    }

    Optional<String> changedOnDisk() {
        return state().map(state -> state.status().changedOnDisk())
                .filter(files -> !files.isEmpty())
                .map(files -> Words.list(files)
                        + " changed on disk. The draft cannot be saved until it is merged with that change.");
    }

    /** What the draft changes beyond the text that was edited. */
    Optional<String> reach() {
        Entry selected = besideGrid.get() ? null : workspace.entry().getValue();
        List<String> all = state().map(state -> state.status().reach()).stream()
                .flatMap(reach -> Stream.concat(
                        reach.throughAnchors().stream(),
                        Stream.ofNullable(selected).flatMap(entry -> reach.throughRecipesOf(entry).stream())))
                .toList();
        return Optional.of(String.join("\n", all.subList(0, Math.min(MOST_NOTICES, all.size())))
                        + (all.size() > MOST_NOTICES
                                ? "\nAnd " + (all.size() - MOST_NOTICES) + " more like that."
                                : ""))
                .filter(text -> !text.isEmpty());
    }

    private Optional<WorkspaceViewModel.State> state() {
        return Optional.ofNullable(workspace.state().getValue());
    }
}
