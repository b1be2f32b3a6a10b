package org.sweepscope.views.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.grid.SettingName;
import org.sweepscope.views.grid.GridViewModel.Address;
import org.sweepscope.views.workspace.OpenWorkspace;

class GridViewModelTest {
    @TempDir
    Path temp;

    private final List<String> refused = new ArrayList<>();
    private OpenWorkspace open;
    private GridViewModel model;

    @BeforeEach
    void openTwoEntries() {
        open = new OpenWorkspace(Fixture.current("vllm").decodeArgs("mode=slow"), temp);
        open.model.edit(editor -> Entries.cloneEntry(editor, Fixture.KEY, "demo-copy"), refused::add);
        open.model.save();
        model = new GridViewModel(open.linkedTo());
        model.showing.set(true);
    }

    private List<String> names() {
        return model.lines.get().stream().map(line -> line.name().toString()).toList();
    }

    private void select(String name) {
        model.selected.set(GridViewModel.ids(model.grid.get()).stream()
                .map(row -> new Address(SettingName.parse(name).get(0), row))
                .toList());
    }

    @Test
    void entriesAreChosenByWordsOrPatternsAndASearchFindsLinesThatDoNotDiffer() {
        assertThat(model.grid.get().columns()).hasSize(1);
        assertThat(names()).contains("entry.image");

        model.entries.set("*-copy, fp8 demo");
        assertThat(model.grid.get().columns()).hasSize(2);
        assertThat(names()).isEmpty();

        model.search.set("slow");
        assertThat(names()).containsExactly("decode.args.mode");
    }

    @Test
    void severalAddedSettingsAreOneStepOfUndoAndStayInSight() {
        model.entries.set("demo");
        model.add("all.args.a = 1\n\nrow.conc-list = 4 8", GridViewModel.ids(model.grid.get()), () -> {}, refused::add);
        assertThat(names()).contains("row.conc-list", "prefill.args.a", "decode.args.a");

        open.model.undo();
        assertThat(open.model.dirty().getValue()).isFalse();
    }

    @Test
    void theGridAndTheSelectedEntryStayInStep() {
        model.entries.set("copy");
        assertThat(open.model.entry().getValue().key()).isEqualTo("demo-copy");

        open.model.select(open.model.state().getValue().workspace().requireEntry(Fixture.KEY));
        assertThat(model.entries.get()).isEmpty();
        assertThat(model.grid.get().columns())
                .extracting(row -> row.entry().key())
                .containsExactly(Fixture.KEY);
    }

    @Test
    void aRefusalIsShown() {
        select("row.conc-list");
        model.set("0", () -> {});

        assertThat(model.problem.get()).isEqualTo("'0' is not a whole number of 1 or more.");
    }

    @Test
    void anExperimentShowsItsClones() {
        model.entries.set("demo-copy");
        select("decode.args.mode");
        model.abSweep("slow\n", () -> {}, refused::add);
        model.abSweep("slow\nfast\n", () -> {}, refused::add);

        assertThat(refused).singleElement().asString().contains("2 to 16 values");
        assertThat(model.grid.get().columns())
                .extracting(row -> row.entry().variant())
                .containsExactly("mode-slow", "mode-fast");
        assertThat(names()).containsExactly("decode.args.mode");

        open.model.undo();
        assertThat(open.model.dirty().getValue()).isFalse();
        assertThat(open.model.entry().getValue().key()).isEqualTo("demo-copy");
    }
}
