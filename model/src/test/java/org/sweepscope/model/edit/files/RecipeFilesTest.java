package org.sweepscope.model.edit.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.RECIPE;
import static org.sweepscope.model.Fixture.RECIPES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Editor;

class RecipeFilesTest {
    private static final String NEW = RECIPES + "other/n.yaml";
    private static final String SCRIPT = RECIPES + "configs/setup.sh";

    @TempDir
    Path folder;

    private final Fixture files = Fixture.current("vllm");

    private Editor open() {
        return Editor.open(files.write(folder), null);
    }

    @Test
    void aRenameChangesOnlyThePathInEachReferenceAndTheNameThatRepeatsIt() {
        files.file(RECIPE, "base: {name: 'demo-r', model: {name: r}} # r\noverride_a: {name: rr}\n")
                .replace(
                        MASTER,
                        "r.yaml\"",
                        "r.yaml:override_a\" # r.yaml\n          - A=1 EVAL_CONFIG_FILE=recipes/demo/r.yaml:base")
                .file("configs/deprecated/old.yaml", files.text(MASTER).replace(KEY, "old"));

        RecipeFiles.move(open(), RECIPE, NEW).save();

        assertThat(folder.resolve(MASTER)).hasContent(files.text(MASTER).replace("demo/r.yaml", "other/n.yaml"));
        assertThat(folder.resolve("configs/deprecated/old.yaml")).content().doesNotContain("demo/r.yaml");
        assertThat(folder.resolve(NEW)).hasContent(files.text(RECIPE).replace("demo-r", "demo-n"));
        assertThat(folder.resolve(RECIPE)).doesNotExist();
    }

    @Test
    void aRecipeFieldFollowsAsFarAsItsFolderReaches() {
        files.row("-prefill.additional-settings", "srt-recipe=r.yaml").entry("srt-recipe-dir=demo");

        assertThat(RecipeFiles.move(open(), RECIPE, RECIPES + "demo/sub/n.yaml")
                        .source(MASTER)
                        .text())
                .contains("srt-recipe: sub/n.yaml");
        assertThatThrownBy(() -> RecipeFiles.move(open(), RECIPE, NEW))
                .hasMessageContainingAll(MASTER, "cannot follow");
    }

    @ParameterizedTest
    @CsvSource({
        "r.yaml, n.yaml, demo/n.yaml",
        "recipes/demo/r.yaml, recipes/other/n.yaml, other/n.yaml",
        RECIPE + ", " + NEW + ", other/n.yaml"
    })
    void aRecipeIsFoundAsUsersSpellIt(String old, String name, String expected) {
        assertThat(RecipeFiles.moveRecipeOf(open(), List.of(KEY), old, name)
                        .draft()
                        .movedTo(RECIPE))
                .contains(RECIPES + expected);
    }

    @Test
    void namesFollowAVariantsFileThoughTheyLeaveThatWordOut() {
        String variants = RECIPES + "demo/tp8-variants.yaml";
        String copy = RECIPES + "demo/tp4-variants.yaml";
        files.file(variants, "base: {name: m-tp8-variants}\noverride_a: {name: m-tp8-c4}\n");

        assertThat(RecipeFiles.duplicate(open(), variants, copy).source(copy).text())
                .isEqualTo(files.text(variants).replace("tp8", "tp4"));
    }

    @ParameterizedTest
    @CsvSource({"r.yaml:base, with all its variants", MASTER + ", not a recipe", "rr.yaml, Did you mean"})
    void whatIsNoRecipeFileIsNotMovedAsOne(String old, String why) {
        assertThatThrownBy(() -> RecipeFiles.moveRecipeOf(open(), List.of(KEY), old, "n.yaml"))
                .hasMessageContaining(why);
    }

    @Test
    void aMasterIsNotMovedToWhereItsEntriesAreLost() {
        files.file("configs/other-master.yaml", files.text(MASTER).replace(KEY, "other"));

        assertThatThrownBy(() -> RecipeFiles.move(open(), MASTER, "elsewhere/master.yaml"))
                .hasMessageContaining("would be lost");
        assertThat(RecipeFiles.move(open(), MASTER, "configs/new-master.yaml")
                        .workspace()
                        .entry(KEY))
                .isPresent();
    }

    @Test
    void theDiffShowsARenameOnceAndGoingBackLeavesNothing() {
        Editor moved = RecipeFiles.move(
                RecipeFiles.move(open(), RECIPE, RECIPES + "between.yaml"), RECIPES + "between.yaml", NEW);

        assertThat(moved.draft().diff()).startsWith("--- a/" + RECIPE + "\n+++ b/" + NEW + "\n--- a/" + MASTER);
        assertThat(RecipeFiles.move(moved, NEW, RECIPE).draft().isEmpty()).isTrue();
        assertThat(RecipeFiles.delete(RecipeFiles.duplicate(open(), RECIPE, NEW), NEW)
                        .draft()
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aDeletionSaysWhichRowsAreLeftWithoutTheFile() {
        Editor deleted = RecipeFiles.delete(open(), RECIPE);

        assertThat(RecipeFiles.stillUsed(deleted.workspace(), RECIPE))
                .contains("r.yaml is still used by row 1 of " + KEY + ".");
        assertThat(deleted.workspace().recipeFiles()).isEmpty();
        assertThatThrownBy(() -> RecipeFiles.delete(deleted, MASTER)).hasMessageContaining("last master");
    }

    @Test
    void aNewFileStaysWhenItIsEmptied() {
        Editor made = RecipeFiles.create(open(), NEW, "name: n\n");

        made.rewrite(made.source(NEW).withText("")).save();

        assertThat(folder.resolve(NEW)).isEmptyFile();
    }

    @Test
    void recipesFollowTheirSetupScriptWhichStaysExecutable() {
        files.file(SCRIPT, "echo a: b: [\n").recipe("setup_script=setup.sh");
        Editor editor = open();
        assumeTrue(folder.resolve(SCRIPT).toFile().setExecutable(true));
        assertThat(RecipeFiles.usedBy(editor.workspace(), SCRIPT)).hasSize(1);
        String renamed = SCRIPT.replace("setup", "start");

        Editor moved = RecipeFiles.move(editor, SCRIPT, renamed);
        moved.rewrite(moved.source(renamed).withText("echo b: c: [\n")).save();

        assertThat(folder.resolve(RECIPE)).content().contains("setup_script: start.sh");
        assertThat(folder.resolve(renamed)).isExecutable().hasContent("echo b: c: [");
    }

    @ParameterizedTest
    @CsvSource({
        "../n.yaml, inside the workspace",
        "/n.yaml, inside the workspace",
        ".git/n.yaml, cannot be part",
        "a b.yaml, cannot be part",
        "a//n.yaml, cannot be part",
        "configs/, needs a name",
        "configs, exists already",
        "configs/runners.yaml, exists already",
        "configs/runners.yaml/n.yaml, not a folder",
        "n.txt, must end in .yaml"
    })
    void aBadPathIsRefused(String path, String why) {
        assertThatThrownBy(() -> RecipeFiles.move(open(), RECIPE, path)).hasMessageContaining(why);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreNeitherFollowedNorBroken() throws IOException {
        files.write(folder);
        String link = RECIPES + "demo/link.yaml";
        Files.createSymbolicLink(folder.resolve(link), Path.of("r.yaml"));
        Files.createSymbolicLink(folder.resolve("linked"), Path.of("configs"));
        Editor editor = open();

        assertThatThrownBy(() -> RecipeFiles.delete(editor, link)).hasMessageContaining("is a link");
        assertThatThrownBy(() -> RecipeFiles.move(editor, RECIPE, NEW)).hasMessageContaining("would lead nowhere");
        assertThat(RecipeFiles.problem(editor, "linked/n.yaml").orElseThrow()).contains("linked is a link");
    }
}
