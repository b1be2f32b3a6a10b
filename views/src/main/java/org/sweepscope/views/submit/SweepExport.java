package org.sweepscope.views.submit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** As {@code sweepscope export}, for the selected entry and, if the change touches that, all others that it touches. */
public final class SweepExport {
    /** An export that has ended. */
    public record Written(Bundle bundle, Path folder, String profile) {
        /** The conclusion, in one sentence. */
        String answer() {
            int jobs = bundle.bindings().size();
            long ready = bundle.recipes().stream()
                    .filter(bound -> !bundle.blocked(bound))
                    .count();
            if (ready == 0) {
                return "No job can start from this export.";
            } else if (ready < jobs) {
                return (jobs - ready) + " of " + Words.count(jobs, "job") + " cannot start from this export.";
            }
            boolean doubt =
                    bundle.preflight().items().stream().anyMatch(item -> item.status() == Preflight.Status.NOT_CHECKED);
            return "Every job has its recipe" + (doubt ? ", but not all that they need was checked." : ".");
        }

        String summary() {
            return "Exported " + bundle.summary() + " to " + folder + ", with the runner profile " + profile + ".";
        }
    }

    private SweepExport() {}

    /** For a caller with no room for the preflight: notes go to the status bar, and errors to a dialog. */
    public static void run(WorkspaceViewModel workspace, Home home) {
        Context context = workspace.context();
        run(workspace, home, written -> {
            context.tasks()
                    .tell(written.summary() + " "
                            + String.join(" ", written.bundle().notes()));
            List<String> errors = written.bundle().errors();
            if (!errors.isEmpty()) {
                context.dialogs().error("Some jobs have no recipe that can run", String.join("\n\n", errors));
            }
        });
    }

    public static void run(WorkspaceViewModel workspace, Home home, Consumer<Written> done) {
        Context context = workspace.context();
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry entry = workspace.entry().getValue();
        if (state == null || entry == null) {
            return;
        }
        List<String> swept = state.editor().change().sweptKeys();
        List<String> keys = swept.contains(entry.key()) ? swept : List.of(entry.key());
        SlurmProfiles profiles = new SlurmProfiles(home);
        String chosen = Objects.toString(
                SubmitViewModel.Remembered.of(context.settings()).profile(), "");
        String profile = profiles.has(chosen) ? chosen : profiles.names().get(0);
        context.dialogs()
                .chooseFolder("Export the sweep to a folder")
                .ifPresent(folder -> context.tasks()
                        .run(
                                "Export",
                                progress -> Bundle.export(
                                        state.editor(),
                                        keys,
                                        profiles.load(profile).siteFor(state.editor()),
                                        folder),
                                bundle -> done.accept(new Written(bundle, folder, profile))));
    }
}
