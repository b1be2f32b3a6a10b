package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.recipe.RecipeSettings.Assignment;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

class RecipeSettingsTest {
    private static final String BUNDLE = """
            base:
              schema: 2
              engine: vllm
              frontend:
                args:
                  router-mode: "random" # as measured
              services:
              - {type: mooncake-master, options: {store_config: {global_segment_size: 150GB}}}
              roles:
                prefill:
                  env: &env
                    A: "1"
                    B: 'on'
                  args: &args
                    backend: auto
                    dtype: fp8
                    eager: true
                    sizes: [1, 2, 4]
                    speculative-config: '{"method": "mtp", "tokens": 3}'
                decode:
                  env:
                    <<: *env
                    C: x # only here
                  args:
                    <<: *args
                    # Decode has room for more.
                    max-num-seqs: 64
            override_a: {}
            override_b:
              roles:
                decode:
                  nodes: 2
            zip_override_z:
              roles: {prefill: {nodes: [1, 2]}}
            """;
    private static final YamlPath MODE = YamlPath.parse("frontend.args.router-mode");

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    /** One entry for each selector, so that row {@code i} is that of entry {@code e<i>}. */
    private Editor open(String recipe, String... selectors) {
        String master = IntStream.range(0, selectors.length)
                .mapToObj(i ->
                        "e" + i + ": {image: 'a/b:1', multinode: true, scenarios: {agentic-coding: [{search-space: "
                                + "[{prefill: {additional-settings: ['CONFIG_FILE=recipes/demo/r.yaml" + selectors[i]
                                + "']}}]}]}}\n")
                .collect(Collectors.joining());
        return Editor.open(
                new Fixture()
                        .file(Fixture.RECIPE, recipe)
                        .file(Fixture.MASTER, master)
                        .write(folder),
                null);
    }

    private static List<RowId> rows(Editor editor, Integer... indices) {
        return Stream.of(indices)
                .map(i -> editor.workspace().rows().get(i).id())
                .toList();
    }

    private Editor set(Editor editor, String path, String value, Integer... indices) {
        return RecipeSettings.set(editor, rows(editor, indices), Map.of(YamlPath.parse(path), value), notes::add);
    }

    private Editor unset(Editor editor, String path, Integer... indices) {
        return RecipeSettings.unset(editor, rows(editor, indices), List.of(YamlPath.parse(path)), notes::add);
    }

    private static String text(Editor editor) {
        return editor.readable(Fixture.RECIPE).source().text();
    }

    private static List<String> values(Editor editor, String path) {
        return nodes(editor, path).map(YamlNode::text).toList();
    }

    /** Of each variant of each row. */
    private static Stream<YamlNode> nodes(Editor editor, String path) {
        return editor.workspace().rows().stream()
                .flatMap(row -> editor.workspace().recipe(row).variants().stream())
                .map(recipe -> YamlPath.parse(path).find(recipe.root()));
    }

    @Test
    void theBaseChangesForAllItsUsersAndTheVariantForOne() {
        Editor editor = open(BUNDLE, ":override_a", ":override_b");

        assertThat(text(set(editor, MODE.toString(), "kv", 0, 1))).isEqualTo(BUNDLE.replace("random", "kv"));
        assertThat(text(set(editor, "roles.decode.env.D", "1", 1)))
                .isEqualTo(BUNDLE.replace("nodes: 2\n", "nodes: 2\n      env:\n        D: \"1\"\n"));
    }

    @ParameterizedTest
    @CsvSource({":override_b, :override_b", "':zip_override_z[1]', ':zip_override_z[1]'", ":base, :base"})
    void rowsThatShareAVariantWithAnotherGetOneCopy(String own, String other) {
        Editor editor = set(open(BUNDLE, own, other, own), MODE.toString(), "kv", 0, 2);

        assertThat(values(editor, MODE.toString())).containsExactly("kv", "random", "kv");
        assertThat(notes).singleElement().asString().startsWith("Copied r.yaml" + own);
        assertThat(editor.draft().files()).hasSize(2);
    }

    @Test
    void theFileIsCopiedWhereANewVariantWouldBeAnotherJobOfAnotherRow() {
        Editor editor = set(open(BUNDLE, ":zip_override_z[0]", ":zip_override_z"), MODE.toString(), "kv", 0);

        assertThat(values(editor, MODE.toString())).containsExactly("kv", "random", "random");
        assertThat(text(editor)).isEqualTo(BUNDLE);
    }

    @Test
    void rowsOfOnePlainRecipeMayEachWantAnotherValue() {
        Editor start = open("frontend: {args: {router-mode: random}}\n", "", "", "");
        List<RowId> rows = rows(start, 0, 1, 2);

        Editor editor = RecipeSettings.apply(
                start,
                List.of(
                        new Assignment(rows.get(0), MODE, "kv"),
                        new Assignment(rows.get(1), MODE, null),
                        new Assignment(rows.get(2), MODE, "kv")),
                notes::add);

        assertThat(values(editor, MODE.toString())).containsExactly("kv", "", "kv");
        assertThat(notes).containsExactly("Copied r.yaml to r-2.yaml, since other rows run it too.");
    }

    @ParameterizedTest
    @CsvSource({":override_b", "':zip_override_z[1]'"})
    void aValueInsideAListOfTheBaseChangesForOneVariant(String own) {
        String size = "services[0].options.store_config.global_segment_size";
        Editor editor = set(open(BUNDLE, ":zip_override_z[0]", own), size, "160GB", 1);

        assertThat(values(editor, size)).containsExactly("150GB", "160GB");
        assertThat(values(editor, "services[0].type")).containsOnly("mooncake-master");
    }

    @Test
    void severalChangesMeetInOneAnchorListOrJson() {
        Editor editor = open(BUNDLE, ":override_a");
        Map<YamlPath, String> texts = Stream.of("prefill", "decode")
                .flatMap(role -> Stream.of("env.N", "args.speculative_config.tokens", "args.speculative-config.method")
                        .map(rest -> YamlPath.parse("roles." + role + "." + rest)))
                .collect(Collectors.toMap(path -> path, path -> "7"));
        List<YamlPath> items = Stream.of("prefill.args.sizes[0]", "prefill.args.sizes[1]")
                .map(path -> YamlPath.parse("roles." + path))
                .toList();

        assertThat(text(RecipeSettings.set(editor, rows(editor, 0), texts, notes::add)))
                .contains("'{\"method\": 7, \"tokens\": 7}'", "<<: *env")
                .containsOnlyOnce("speculative-config");
        Editor shorter = RecipeSettings.unset(editor, rows(editor, 0), items, notes::add);
        assertThat(values(shorter, "roles.prefill.args.sizes[0]")).containsExactly("4");
        assertThat(values(shorter, "roles.decode.args.sizes[0]")).containsExactly("1");
    }

    @Test
    void removingAMergedKeyKeepsTheBlockAndItsComments() {
        Editor editor = open(BUNDLE, ":override_a", ":override_b");
        String nulled = BUNDLE.replace("max-num-seqs: 64\n", "max-num-seqs: 64\n        dtype: null\n");

        assertThat(text(unset(editor, "roles.decode.args.dtype", 0, 1))).isEqualTo(nulled);
        assertThat(text(EngineArgument.parse("decode.dtype")
                        .change(
                                set(editor, "roles.decode.args.dtype", "bf16", 0, 1),
                                rows(editor, 0, 1),
                                null,
                                false,
                                notes::add)))
                .isEqualTo(nulled);
        // Null stands for nothing only among flags, so the other variables are written out.
        assertThat(text(unset(editor, "roles.decode.env.A", 0, 1))).isEqualTo(BUNDLE.replace("<<: *env", "B: 'on'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    args.backend | off  | "off"
                    args.backend | 1.10 | "1.10"
                    args.backend | 4096 | 4096
                    args.eager   | off  | false
                    args.new     | off  | "off"
                    args.new     | 1.10 | "1.10"
                    args.new     | 0.90 | 0.9
                    args.new     | True | true
                    env.B        | true | 'true'
                    env.NEW      | 1    | "1"
                    """)
    void aValueGetsTheTypeThatWasMeant(String path, String typed, String written) {
        Editor editor = set(open(BUNDLE, ":override_a"), "roles.decode." + path, typed, 0);

        assertThat(nodes(editor, "roles.decode." + path).map(YamlNode::plain))
                .containsExactly(FlowText.parse(written).plain());
    }

    @Test
    void aRecipeWithoutTheRoleIsLeftOutAndMistakesAreExplained() {
        Editor editor = open(BUNDLE + "override_one: {roles: {decode: null}}\n", ":override_b", ":override_one");

        assertThat(values(set(editor, "roles.decode.env.D", "1", 0, 1), "roles.decode.env.D"))
                .containsExactly("1", "");
        assertThat(notes).contains("Left out r.yaml:override_one, which has no roles.decode.env.");
        assertThatThrownBy(() -> unset(editor, "frontend.args.routr-mode", 0))
                .hasMessageEndingWith("nothing to remove. Did you mean frontend.args.router-mode?");
    }

    @ParameterizedTest
    @CsvSource({"frontend.args.router-mode.x, is the value 'random'", "services[5].x, services is a list of 1 item"})
    void aPathThatLeadsPastAValueOrAListIsRefused(String path, String why) {
        assertThatThrownBy(() -> set(open(BUNDLE, ":override_a"), path, "1", 0))
                .hasMessageContainingAll(Fixture.RECIPE, why);
    }

    @Test
    void entriesThatAreBumpedTogetherGoOnSharing() {
        String recipe = "model: {container: 'a/b:1'}\n";
        Editor start = open(recipe, "", "", "");

        Editor all = Bump.image(start, List.of("e0", "e1", "e2"), "a/b:2", notes::add);
        assertThat(text(all)).isEqualTo(recipe.replace(":1", ":2"));
        assertThat(all.draft().files()).hasSize(2);
        Editor two = Bump.image(start, List.of("e0", "e2"), "a/b:2", notes::add);
        assertThat(values(two, "model.container")).containsExactly("a/b:2", "a/b:1", "a/b:2");
        assertThat(two.draft().files()).hasSize(2);
    }
}
