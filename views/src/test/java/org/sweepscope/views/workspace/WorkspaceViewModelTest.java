package org.sweepscope.views.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import javafx.beans.binding.BooleanBinding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;

class WorkspaceViewModelTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("vllm");

    @Test
    void stepsRunInTheOrderAskedForAndARefusedOneStopsNoOther() {
        ScriptedDialogs dialogs = new ScriptedDialogs();
        Context usual = dialogs.immediate(temp.resolve("home"));
        Queue<Runnable> background = new ArrayDeque<>();
        WorkspaceViewModel model = new WorkspaceViewModel(new Context(
                new Tasks(background::add, Runnable::run, dialogs), dialogs, usual.settings(), usual.theme()));
        model.open(files.write(temp.resolve("checkout")), () -> {});
        background.remove().run();
        RowId row = model.row().getValue().id();
        List<Object> seen = new ArrayList<>();

        model.setConcurrencies(row, List.of(1), seen::add);
        model.setConcurrencies(row, List.of(0), seen::add);
        model.setConcurrencies(row, List.of(2), seen::add);
        model.undo();
        model.whenSettled(() -> seen.add(model.row().getValue().concurrencies()));
        assertThat(model.settled()).isFalse();
        while (!background.isEmpty()) {
            assertThat(background).hasSize(1);
            background.remove().run();
        }
        assertThat(seen).containsExactly("A row needs at least one concurrency, and each is 1 or more.", List.of(1));
    }

    @Test
    void theCloneOfSrtSlurmIsRememberedAndItsLossIsSaid() throws IOException {
        Path clone = new Fixture()
                .file("recipes/far/r.yaml", files.text(Fixture.RECIPE))
                .write(temp.resolve("srt"));
        OpenWorkspace open = new OpenWorkspace(
                files.without(Fixture.RECIPE).replace(Fixture.MASTER, "recipes/demo/", "recipes/far/"), temp);
        open.model.useSrtSlurm(temp);
        assertThat(open.dialogs.errors).singleElement().asString().contains("is not a clone of srt-slurm");
        open.model.useSrtSlurm(clone);
        assertThat(open.state().report().rowsNotCompared()).isEmpty();
        assertThat(new OpenWorkspace(files, temp).state().report().rowsNotCompared())
                .isEmpty();

        Files.move(clone, temp.resolve("moved"));
        assertThat(new OpenWorkspace(files, temp).notice()).startsWith("The recipes of srt-slurm are not read.");
        open.model.useSrtSlurm(null);
        assertThat(new OpenWorkspace(files, temp).notice()).isEmpty();
    }

    @Test
    void theButtonsFollowTheHistory() {
        OpenWorkspace open = new OpenWorkspace(files, temp);
        BooleanBinding noUndo = open.model.nothingToUndo();
        BooleanBinding noRedo = open.model.nothingToRedo();
        assertThat(List.of(noUndo.get(), noRedo.get())).containsExactly(true, true);
        open.set("precision", "fp4");
        assertThat(List.of(noUndo.get(), noRedo.get())).containsExactly(false, true);
        open.model.undo();
        assertThat(List.of(noUndo.get(), noRedo.get())).containsExactly(true, false);
        open.model.redo();
        open.model.save();
        assertThat(List.of(noUndo.get(), noRedo.get())).containsExactly(true, true);
        assertThat(open.model.dirty().getValue()).isFalse();
        assertThat(open.notice()).isEqualTo("Saved " + Fixture.MASTER + ".");
    }

    @Test
    void aChangeOnDiskIsShownOnceTheFilesRest() {
        OpenWorkspace open = new OpenWorkspace(files, temp);
        files.row("conc-list=[1, 2, 4]").write(temp.resolve("checkout"));
        open.model.lookAtDisk();
        assertThat(open.row().concurrencies()).containsExactly(8, 16);
        open.model.lookAtDisk();
        assertThat(open.row().concurrencies()).containsExactly(1, 2, 4);
    }

    @Test
    void leavingAsksOnlyAboutADraftThatIsNotKept() throws IOException {
        OpenWorkspace open = new OpenWorkspace(files, temp);
        open.dialogs.agree = false;
        Path inTheWay =
                Files.writeString(Files.createDirectories(temp.resolve("home")).resolve("drafts"), "");
        open.set("precision", "fp4");
        assertThat(open.model.mayLeave()).isFalse();
        Files.delete(inTheWay);
        open.set("precision", "bf16");
        assertThat(open.model.mayLeave()).isTrue();
    }

    @Test
    void aFolderThatCannotBeOpenedLeavesTheDraftAndItsHistory() {
        OpenWorkspace open = new OpenWorkspace(files, temp);
        open.set("precision", "fp4");
        open.model.open(temp.resolve("missing"), () -> {});
        assertThat(open.dialogs.errors).singleElement().asString().startsWith("The workspace cannot be opened");
        assertThat(open.text(Fixture.MASTER)).contains("precision: fp4");
        assertThat(open.model.nothingToUndo().get()).isFalse();
    }
}
