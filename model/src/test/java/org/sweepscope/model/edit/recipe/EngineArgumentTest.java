package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Reach;

class EngineArgumentTest {
    private static final String BUNDLE = """
            base:
              schema: 2
              engine: vllm
              roles:
                prefill:
                  args: &shared
                    max_num_seqs: 8 # tuned
                    speculative-config: '{"method": "mtp", "num_speculative_tokens": 3}'
                decode:
                  args:
                    <<: *shared
            override_a: {}
            override_b:
              roles: {decode: {args: {max_num_seqs: 16}}}
            zip_override_z:
              roles: {prefill: {nodes: [1, 2]}}
            """;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    /** The entry runs the given variants; another entry runs the other one. */
    private Editor open(String other, String... own) {
        BiFunction<String, Stream<String>, String> entry =
                (key, variants) -> key + ": {multinode: true, scenarios: {agentic-coding: [{search-space: ["
                        + variants.map(variant -> "{prefill: {additional-settings: ['CONFIG_FILE=recipes/demo/r.yaml:"
                                        + variant + "']}}")
                                .collect(Collectors.joining(", "))
                        + "]}]}}\n";
        return Editor.open(
                new Fixture()
                        .file(Fixture.RECIPE, BUNDLE)
                        .file(
                                Fixture.MASTER,
                                entry.apply("own", Stream.of(own)) + entry.apply("other", Stream.ofNullable(other)))
                        .write(folder),
                null);
    }

    private Editor set(Editor editor, String argument, String value) {
        return EngineArgument.parse(argument).set(editor, "own", value, notes::add);
    }

    private static String text(Editor editor) {
        return editor.readable(Fixture.RECIPE).source().text();
    }

    private static List<String> values(Editor editor, String role, String name) {
        return editor.workspace().rows().stream()
                .map(row -> editor.workspace()
                        .recipe(row)
                        .variants()
                        .get(0)
                        .at("roles", role, "args", name)
                        .text())
                .toList();
    }

    @Test
    void aValueThatAllWantIsChangedWhereItIsWritten() {
        Editor editor = open(null, "override_a", "override_b");

        assertThat(text(set(editor, "all.max-num-seqs", "4")))
                .isEqualTo(BUNDLE.replace(": 8", ": 4").replace(": 16", ": 4"));
        assertThat(text(set(editor, "all.speculative-config.num_speculative_tokens", "5")))
                .isEqualTo(BUNDLE.replace("\": 3", "\": 5"));
        assertThat(text(EngineArgument.parse("all.speculative-config.method").unset(editor, "own", notes::add)))
                .isEqualTo(BUNDLE.replace("\"method\": \"mtp\", ", ""));
    }

    @Test
    void anAnchorDoesNotCarryItToTheOtherRole() {
        Editor editor = set(
                set(open(null, "override_a", "override_b"), "prefill.max-num-seqs", "4"),
                "prefill.enforce-eager",
                "true");

        assertThat(values(editor, "prefill", "max_num_seqs")).containsExactly("4", "4");
        assertThat(values(editor, "decode", "max_num_seqs")).containsExactly("8", "16");
        assertThat(values(editor, "prefill", "enforce-eager")).containsExactly("true", "true");
        assertThat(values(editor, "decode", "enforce-eager")).containsExactly("", "");
    }

    @Test
    void variantsOfOtherEntriesKeepTheirValues() {
        Editor editor = open("zip_override_z[1]", "override_b", "zip_override_z[0]");

        assertThat(values(set(editor, "decode.max-num-seqs", "4"), "decode", "max_num_seqs"))
                .containsExactly("4", "4", "8");
        Editor unset = EngineArgument.parse("decode.max-num-seqs").unset(editor, "own", notes::add);
        assertThat(values(unset, "decode", "max_num_seqs")).containsExactly("", "", "8");
        assertThat(values(unset, "prefill", "max_num_seqs")).containsExactly("8", "8", "8");
        assertThat(new Reach(unset).changedKeys()).containsExactly("own");
    }

    @Test
    void anotherEntryOnTheSameVariantKeepsItsValueOrIsNamed() {
        Editor start = open("override_b", "override_b");
        Editor editor = EngineArgument.parse("decode.max-num-seqs")
                .change(start, EntryRecipes.rows(start, List.of("own")), "4", false, notes::add);

        assertThat(values(set(start, "decode.max-num-seqs", "4"), "decode", "max_num_seqs"))
                .containsExactly("4", "16");
        assertThat(new Reach(editor).throughRecipesOf(editor.workspace().requireEntry("own")))
                .containsExactly("Through the shared recipe r.yaml, this also changes row 1 of other.");
    }

    @Test
    void mistakesAreExplained() {
        Editor editor = open(null, "override_a", "override_gone");

        assertThatThrownBy(() -> set(editor, "max-num-seqs", "4")).hasMessageContaining("ROLE.NAME");
        assertThatThrownBy(() -> set(editor, "agg.x", "4")).hasMessageContaining("They have prefill and decode");
        assertThatThrownBy(() -> set(editor, "decode.speculative-config.method.x", "4"))
                .hasMessageContaining("r.yaml:8")
                .hasMessageContaining("as JSON");
        set(editor, "decode.x", "4");
        assertThat(notes).containsExactly("No recipe was changed for row 2: its recipe is missing or broken.");
    }
}
