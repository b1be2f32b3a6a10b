package org.sweepscope.model.edit.recipe;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.YamlDiff;

/** Bumps and engine arguments on real entries. {@code -Dsweepscope.stride=1} takes every entry of the large checkout. */
class RealEntriesTest {
    @ParameterizedTest
    @CsvSource({"r1-september, 1", "r2-e2e, 1", "r3-e2e-newest, 1", "august, 40"})
    void allRecipesOfTheEntryChangeAndNothingNewIsWrong(String checkout, int stride) {
        Editor editor = Editor.open(Corpus.path("checkouts/" + checkout), null);
        Set<String> known = problems(editor);
        List<Entry> entries = editor.workspace().entries().stream()
                .filter(entry -> !recipes(editor, entry.key()).isEmpty())
                .toList();
        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < entries.size(); i += stride > 1 ? Integer.getInteger("sweepscope.stride", stride) : 1) {
            Entry entry = entries.get(i);
            String key = entry.key();
            Editor edited =
                    Bump.image(editor, key, entry.get("image").text().replaceFirst("(@.*)?$", "-next"), note -> {});
            edited = entry.get("router").isSet() ? Bump.router(edited, key, "9.10", note -> {}) : edited;
            Editor set = EngineArgument.parse("all.probe.depth").set(edited, key, "7", note -> {});

            softly.assertThat(problems(set)).as(key).isSubsetOf(known);
            for (Recipe recipe : recipes(set, key)) {
                recipe.roles()
                        .forEach(role -> softly.assertThat(
                                        EmbeddedJson.read(role.args().get("probe"))
                                                .get("depth")
                                                .text())
                                .as(recipe.title())
                                .isEqualTo("7"));
            }
            Editor unset = EngineArgument.parse("all.probe").unset(set, key, note -> {});
            for (int r = 0; r < recipes(edited, key).size(); r++) {
                softly.assertThat(YamlDiff.paths(
                                recipes(edited, key).get(r).root(),
                                recipes(unset, key).get(r).root()))
                        .as(key)
                        .isEmpty();
            }
        }
        softly.assertAll();
    }

    private static List<Recipe> recipes(Editor editor, String key) {
        return editor.workspace().requireEntry(key).rows().stream()
                .flatMap(row -> EntryRecipes.of(editor.workspace(), row).stream())
                .toList();
    }

    /** The version of TRT-LLM's own offload backend is the image's tag, and is left to its finding. */
    private static Set<String> problems(Editor editor) {
        return Checker.check(editor.workspace()).findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO
                        && !finding.rule().id().equals("kv-offload-version"))
                .map(finding -> finding.rule().id() + " " + finding.configKey())
                .collect(Collectors.toSet());
    }
}
