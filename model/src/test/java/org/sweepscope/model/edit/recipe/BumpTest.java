package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;

class BumpTest {
    @TempDir
    Path folder;

    private static String recipe(Editor editor) {
        return editor.readable(Fixture.RECIPE).source().text();
    }

    @Test
    void anImageChangesInEveryPlaceAndSpelling() {
        Editor editor = Editor.open(
                Fixture.current("vllm")
                        .recipe(
                                "identity.container.image=nvcr.io/demo/engine:1",
                                "roles.decode.container=nvcr.io/demo/engine:1")
                        .write(folder),
                null);

        Editor bumped = Bump.image(editor, Fixture.KEY, "nvcr.io#demo/engine:2", note -> {});

        assertThat(recipe(bumped))
                .doesNotContain("engine:1")
                .contains("container: \"nvcr.io#demo/engine:2\"", "image: nvcr.io/demo/engine:2");
        assertThat(Checker.check(bumped.workspace()).findings())
                .allMatch(finding -> finding.severity() == Severity.INFO);
    }

    @Test
    void aLaunchersAliasStays() {
        Editor editor = Editor.open(
                Fixture.legacy("vllm").recipe("model.container=dynamo-vllm").write(folder), null);

        assertThat(Bump.image(editor, Fixture.KEY, "x/y:2", note -> {}).draft().files())
                .containsExactly(Fixture.MASTER);
    }

    @Test
    void aCommitAndAReleaseGoUnderTheirOwnKeys() {
        Editor editor = Editor.open(
                Fixture.current("vllm")
                        .recipe("identity.frameworks.dynamo=1.2.0")
                        .write(folder),
                null);

        assertThat(recipe(Bump.router(editor, Fixture.KEY, "1.10", note -> {})))
                .contains("wheel: \"1.10\"", "dynamo: \"1.10\"");
        Editor commit = Bump.router(editor, Fixture.KEY, "cfada2f", note -> {});
        assertThat(recipe(commit)).contains("{rev: cfada2f}").doesNotContain("1.2.0");
        assertThat(Checker.check(commit.workspace()).findings())
                .allMatch(finding -> finding.severity() == Severity.INFO);
    }

    @Test
    void aClonedEntryLeavesTheOriginalItsRecipe() {
        Editor editor = Entries.cloneEntry(
                Editor.open(Fixture.current("vllm").write(folder), null), Fixture.KEY, Fixture.KEY + "-next");

        Editor bumped = Bump.image(editor, Fixture.KEY + "-next", "nvcr.io/demo/engine:2", note -> {});

        assertThat(bumped.draft().files()).containsExactly(Fixture.RECIPES + "demo/r-2.yaml", Fixture.MASTER);
        assertThat(Checker.check(bumped.workspace()).findings())
                .noneMatch(finding -> finding.severity() == Severity.ERROR);
    }
}
