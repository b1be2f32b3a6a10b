package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Footprint;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** What the screen says about the draft as a whole. */
final class DraftSummary {
    private static final int MOST_NOTICES = 3;

    private final WorkspaceViewModel workspace;

    DraftSummary(WorkspaceViewModel workspace) {
        this.workspace = workspace;
    }

    ObservableValue<Listing> diff() {
        return workspace
                .state()
                .map(state -> state.editor().draft().isEmpty()
                        ? Listing.note(
                                "Draft", "No changes yet. Edit a value on the left; nothing is written until you save.")
                        : Listing.diff(
                                "Draft: "
                                        + Words.count(
                                                state.editor().draft().changes().size(), "file") + " changed",
                                state.status().diff()))
                .orElse(Listing.EMPTY);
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
        Entry selected = workspace.entry().getValue();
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
