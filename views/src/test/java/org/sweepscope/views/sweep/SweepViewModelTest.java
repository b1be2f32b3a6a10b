package org.sweepscope.views.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.recipe.RecipeSettings;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.workspace.OpenWorkspace;

class SweepViewModelTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("vllm");
    private final List<String> refused = new ArrayList<>();
    private OpenWorkspace open;
    private SweepViewModel model;

    @BeforeEach
    void open() {
        open = new OpenWorkspace(files, temp);
        model = new SweepViewModel(open.model);
    }

    @Test
    void concurrenciesAreReadAsPeopleTypeThem() {
        model.setConcurrencies(open.row().id(), "[4, 8;12 16]", refused::add);
        model.setConcurrencies(open.row().id(), "4, many", refused::add);
        assertThat(open.row().concurrencies()).containsExactly(4, 8, 12, 16);
        assertThat(refused).containsExactly("'many' is not a whole number of 1 or more.");
    }

    @Test
    void moreWorkersAreOfferedToTheRecipe() {
        model.set(Fixture.KEY, YamlPath.parse(Fixture.ROW + ".decode.num-worker"), "3", refused::add);
        assertThat(model.findings(open.row())).isNotEmpty();
        model.applyFollowUp(model.followUp(open.row()).orElseThrow().row(), refused::add);
        assertThat(open.text(Fixture.RECIPE)).contains("nodes: 3, workers: 3");
        assertThat(model.followUp(open.row())).isEmpty();
    }

    @Test
    void theDiffCountsARenamedFileOnceAndOutlastsSaving() {
        model.recipes.rename(open.row().id(), "other", () -> {}, refused::add);
        assertThat(model.summary.diff().getValue().title()).isEqualTo("Draft: 2 files changed");
        assertThat(model.recipePlace(open.row().id()).orElseThrow().file()).endsWith("demo/other.yaml");

        open.model.save();
        assertThat(model.summary.diff().getValue().title()).startsWith("Saved: ");
        assertThat(model.summary.diff().getValue().lines())
                .anyMatch(line -> line.text().startsWith("+") && line.text().contains("demo/other.yaml"));
    }

    @Test
    void withoutABaseAFixStillKeepsTheEditedSide() {
        String image = "nvcr.io/demo/engine:2";
        open.model.edit(
                editor -> RecipeSettings.set(
                        editor, List.of(open.row().id()), Map.of(YamlPath.parse("model.container"), image), note -> {}),
                refused::add);
        open.model.fixAll(refused::add);
        assertThat(open.row().entry().image()).isEqualTo(image);
    }

    @Test
    void whatIsAddedIsSelected() {
        model.cloneRow(open.row().id(), refused::add);
        assertThat(open.row().index()).isEqualTo(1);
        model.cloneEntry(Fixture.KEY, " copy ", () -> {}, refused::add);
        assertThat(open.row().entry().key()).isEqualTo("copy");
    }

    @Test
    void aDescriptionIsAboutWhatChangedOrElseTheSelectedEntry() {
        model.describe("Run it again");
        assertThat(open.state().status().changelog().orElseThrow().keys()).containsExactly(Fixture.KEY);
        model.describe(" ");
        assertThat(open.model.dirty().getValue()).isFalse();

        model.cloneEntry(Fixture.KEY, "copy", () -> {}, refused::add);
        open.model.select(open.state().workspace().requireEntry(Fixture.KEY));
        model.describe("Add a copy");
        assertThat(open.state().status().changelog().orElseThrow().keys()).containsExactly("copy");
    }

    @Test
    void anotherEntryOnAnEditedRecipeIsNamedExceptBesideTheGrid() {
        open.model.edit(editor -> editor.set(Fixture.RECIPE, YamlPath.parse("name"), "edited"), refused::add);
        model.cloneEntry(Fixture.KEY, "copy", () -> {}, refused::add);
        assertThat(model.summary.reach().orElseThrow()).endsWith("row 1 of " + Fixture.KEY + ".");

        model.summary.besideGrid.set(true);
        assertThat(model.summary.reach()).isEmpty();
    }

    @Test
    void mergingReplacesLinesOfTheDiskOnlyAfterAYes() {
        model.setConcurrencies(open.row().id(), "4", refused::add);
        files.row("conc-list=[1]").write(temp.resolve("checkout"));
        open.dialogs.agree = false;
        model.merge();
        assertThat(model.summary.changedOnDisk()).isPresent();
        open.dialogs.agree = true;
        model.merge();
        assertThat(model.summary.changedOnDisk()).isEmpty();
        assertThat(open.state().status().diff()).contains("-      - conc-list: [1]", "+      - conc-list: [4]");
    }
}
