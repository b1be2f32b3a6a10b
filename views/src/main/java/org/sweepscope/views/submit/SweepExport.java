package org.sweepscope.views.submit;

import java.util.List;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Writes the selected entry, its matrix and its bound recipes to a folder, as {@code sweepscope export} does. */
public final class SweepExport {
    private SweepExport() {}

    public static void run(WorkspaceViewModel workspace, Home home) {
        Context context = workspace.context();
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry entry = workspace.entry().getValue();
        if (state == null || entry == null) {
            return;
        }
        context.dialogs()
                .chooseFolder("Export the sweep to a folder")
                .ifPresent(folder -> context.tasks()
                        .run(
                                "Export",
                                progress -> Bundle.export(
                                        state.editor(),
                                        List.of(entry.key()),
                                        new SlurmProfiles(home).load(null).siteFor(state.editor()),
                                        folder),
                                bundle -> {
                                    context.tasks()
                                            .tell("Exported " + bundle.summary() + " to " + folder + ". "
                                                    + String.join(" ", bundle.notes()));
                                    if (!bundle.errors().isEmpty()) {
                                        context.dialogs()
                                                .error(
                                                        "Some jobs have no recipe that can run",
                                                        String.join("\n\n", bundle.errors()));
                                    }
                                }));
    }
}
