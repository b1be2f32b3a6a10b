package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.YamlPath;

class RecipeLeadTest {
    private Editor saved;
    private RowId id;

    @BeforeEach
    void open(@TempDir Path folder) {
        saved = Editor.open(Fixture.current("sglang").write(folder), null);
        id = saved.workspace().rows().get(0).id();
    }

    private Editor inRecipe(Editor editor, String path, String value) {
        return RecipeSettings.set(editor, List.of(id), Map.of(YamlPath.parse(path), value), note -> {});
    }

    private Editor inRow(Editor editor, String path, String value) {
        return Entries.set(editor, id.key(), id.path().resolve(YamlPath.parse(path)), value);
    }

    private static long errors(Editor editor) {
        return Checker.check(editor.workspace()).count(Severity.ERROR);
    }

    @Test
    void theRowFollowsAnEditedArgument() {
        Editor edited = inRow(inRecipe(saved, "roles.decode.args.attn-dp-size", "2"), "conc-list", "[3]");

        assertThat(FollowUp.offered(edited).get(0).steps()).containsExactly("In the row: decode dp-attn false → true");
        Editor followed = FollowUp.apply(edited, id);
        assertThat(followed.draft().diff()).contains("attn-dp-size: 2", "dp-attn: true");
        assertThat(errors(followed)).isZero();
    }

    @Test
    void theRecipesNodesFollowItsEditedWorkers() {
        Editor followed = FollowUp.apply(inRecipe(saved, "roles.decode.workers", "3"), id);

        assertThat(followed.draft().diff()).contains("nodes: 3, workers: 3", "num-worker: 3");
        assertThat(errors(followed)).isZero();
    }

    @Test
    void theRecipeFollowsARowThatIsSetBack() {
        Editor grown = FollowUp.apply(inRow(saved, "decode.num-worker", "3"), id);
        Editor back = inRow(grown, "decode.num-worker", "2");

        assertThat(FollowUp.apply(back, id, List.of(grown.draft())).draft().isEmpty())
                .isTrue();
    }

    @Test
    void noOfferTakesBackAnEditOfTheRecipe() {
        assertThat(FollowUp.offered(inRecipe(saved, "roles.decode.nodes", "5"))).isEmpty();
    }

    @Test
    void anImageMismatchIsMendedFromTheSideThatChanged() {
        String image = "nvcr.io/demo/engine:2";
        Baseline base = new Baseline(saved.workspace(), null);
        Editor recipe = inRecipe(saved, "model.container", image);
        Editor master = Entries.set(saved, id.key(), YamlPath.parse("image"), image);

        for (Editor mended : List.of(
                FollowUp.apply(recipe, id),
                Fixer.fixAll(recipe, base, List.of()).editor(),
                Fixer.fixAll(master, base, List.of()).editor(),
                Fixer.fixAll(master, Baseline.NONE, List.of()).editor())) {
            assertThat(mended.row(id).entry().image()).isEqualTo(image);
            assertThat(errors(mended)).isZero();
        }
    }
}
