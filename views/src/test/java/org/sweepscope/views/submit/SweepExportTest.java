package org.sweepscope.views.submit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.workspace.WorkspaceViewModel;

class SweepExportTest {
    @Test
    void theAnswerFollowsThePreflight(@TempDir Path temp) {
        ScriptedDialogs dialogs = new ScriptedDialogs();
        WorkspaceViewModel workspace = new WorkspaceViewModel(dialogs.immediate(temp.resolve("home")));
        workspace.open(Fixture.current("vllm").write(temp.resolve("checkout")), () -> {});
        dialogs.paths.add(temp.resolve("out"));
        List<SweepExport.Written> written = new ArrayList<>();

        SweepExport.run(workspace, new Home(temp.resolve("home")), written::add);

        SweepExport.Written export = written.get(0);
        List<Job> first = export.bundle().matrix().jobs().subList(0, 1);
        assertThat(answer(export, Preflight.Status.FOUND, first)).isEqualTo("Every job has its recipe.");
        assertThat(answer(export, Preflight.Status.NOT_CHECKED, first)).endsWith("not all that they need was checked.");
        assertThat(answer(export, Preflight.Status.MISSING, first)).startsWith("1 of 2 jobs cannot start");
        assertThat(answer(export, Preflight.Status.MISSING, List.of())).startsWith("No job can start");
    }

    private static String answer(SweepExport.Written export, Preflight.Status status, List<Job> jobs) {
        Bundle bundle = export.bundle();
        Preflight preflight = new Preflight(List.of(new Preflight.Item(status, "Client variables", "A detail.", jobs)));
        return new SweepExport.Written(
                        new Bundle(bundle.entries(), bundle.matrix(), bundle.bindings(), preflight),
                        export.folder(),
                        export.profile())
                .answer();
    }
}
