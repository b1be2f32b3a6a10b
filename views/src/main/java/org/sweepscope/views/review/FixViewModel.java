package org.sweepscope.views.review;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.FixAction;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Previews and applies the open finding's fix. Fixes go into the draft, so they can be undone and are saved like any edit. */
final class FixViewModel {
    final ObjectProperty<Listing> preview = new SimpleObjectProperty<>(Listing.EMPTY);

    private final WorkspaceViewModel workspace;
    private final ObservableValue<@Nullable Finding> finding;
    private final Context context;

    FixViewModel(WorkspaceViewModel workspace, ObservableValue<@Nullable Finding> finding) {
        this.workspace = workspace;
        this.finding = finding;
        context = workspace.context();
        Tasks.Lane lane = context.tasks().lane("Previewing the fix");
        finding.subscribe(open -> {
            WorkspaceViewModel.State state = workspace.state().getValue();
            Fix fix = open == null ? null : open.fix();
            preview.set(Listing.EMPTY);
            lane.run(() -> state == null || fix == null ? Listing.EMPTY : preview(state.editor(), fix), preview::set);
        });
    }

    private static Listing preview(Editor editor, Fix fix) {
        try {
            return Listing.diff(fix.automatic() ? "Fix" : "Fix. " + fix.describeReach(), Fixer.diff(editor, fix));

        } catch (SweepscopeException e) {
            return Listing.note("Fix", String.valueOf(e.getMessage()));
        }
    }

    void apply() {
        Finding open = finding.getValue();
        if (open != null) {
            FixAction.apply(
                    workspace,
                    open,
                    () -> context.tasks()
                            .tell("The fix is in the draft. See the diff and save it on the Sweep screen."));
        }
    }

    void applyAll() {
        workspace.fixAll(this::refused);
    }

    private void refused(String problem) {
        context.dialogs().error("The fix was not applied", problem);
    }
}
