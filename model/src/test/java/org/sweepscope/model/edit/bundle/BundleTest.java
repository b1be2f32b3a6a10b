package org.sweepscope.model.edit.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;

class BundleTest {
    private static final String SAMPLE_KEY = "kimik3-fp4-b200-dynamo-vllm-agentic-agg";

    @TempDir
    Path folder;

    private static Bundle all(Path checkout) {
        return Bundle.of(
                Workspace.open(checkout),
                List.of("*"),
                List.of(),
                new Site("/shared/checkout", "", Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), true));
    }

    @Test
    void everyJobOfTheSampleGetsARecipe() {
        Bundle bundle = all(Corpus.project());
        assertThat(bundle.errors()).isEmpty();
        assertThat(bundle.recipes()).isNotEmpty().hasSameSizeAs(bundle.matrix().jobs());
    }

    @ParameterizedTest
    @CsvSource({"r1-september, 1, 1, 0", "r2-e2e, 21, 21, 0", "r3-e2e-newest, 52, 52, 0", "august, 1820, 387, 2"})
    void realCheckoutsAreBound(String checkout, int jobs, int recipes, int errors) {
        Bundle bundle = all(Corpus.path("checkouts/" + checkout));
        assertThat(bundle.bindings()).hasSize(jobs).extracting(Binding::name).doesNotHaveDuplicates();
        assertThat(bundle.errors()).hasSize(errors);
        assertThat(bundle.recipes()).hasSize(recipes).allSatisfy(bound -> {
            assertThat(FlowText.parse(bound.yaml()).plain())
                    .isEqualTo(bound.recipe().plain());
            assertThat(bound.yaml()).doesNotContain("@fabric.").contains("/shared/checkout: /infmax-workspace");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "r2-e2e, kimik3.1-*-dflash-disagg, 3.43 3.68 3.68",
        "r3-e2e-newest, kimik3.1-*-dflash-disagg, 3.68 3.81 3.81",
        "r3-e2e-newest, kimik3.1-*-dep16-disagg, 2.92"
    })
    void realJobsGetTheirGoldenLengths(String checkout, String keys, String lengths) {
        Bundle bundle =
                Bundle.of(Workspace.skim(Corpus.path("checkouts/" + checkout)), List.of(keys), List.of(), Site.UNKNOWN);
        assertThat(bundle.recipes())
                .extracting(bound -> String.valueOf(bound.acceptanceLength()))
                .containsExactly(lengths.split(" ", -1));
        assertThat(bundle.recipes())
                .allSatisfy(bound -> assertThat(
                                FlowText.of(bound.recipe().at("roles", "decode").plain()))
                        .contains(String.valueOf(bound.acceptanceLength())));
    }

    @Test
    void aDraftIsExportedAndAnEarlierExportReplaced() throws IOException {
        Editor editor = Editor.open(Corpus.project(), null);
        Bundle.export(editor, List.of(SAMPLE_KEY), Site.UNKNOWN, folder);
        Files.writeString(folder.resolve("recipes/mine.yaml"), "mine");

        Row row = editor.workspace().requireEntry(SAMPLE_KEY).rows().get(0);
        Bundle.export(editor.setConcurrencies(row, List.of(77)), List.of(SAMPLE_KEY), Site.UNKNOWN, folder);
        assertThat(folder.resolve("master.yaml")).content().contains("[77]");
        assertThat(folder.resolve("matrix.json")).content().contains("\"conc\": [77]");
        assertThat(folder.resolve("recipes").toFile().list())
                .contains("mine.yaml")
                .filteredOn(name -> name.contains("-row1-"))
                .containsExactly(SAMPLE_KEY + "-row1-c77.yaml");
    }

    @ParameterizedTest
    @CsvSource({"r2-e2e, 16", "r3-e2e-newest, 11"})
    void realAgenticJobsHaveADramBudgetAndAnImageForEnroot(String checkout, int jobs) {
        assertThat(all(Corpus.path("checkouts/" + checkout)).recipes())
                .allSatisfy(bound -> assertThat(
                                bound.recipe().at("model", "container").text())
                        .doesNotContain("@"))
                .map(bound -> bound.recipe().at("benchmark", "env"))
                .filteredOn(env -> env.get("IS_AGENTIC").text().equals("1"))
                .hasSize(jobs)
                .filteredOn(env -> env.get("KV_OFFLOADING").text().equals("dram"))
                .isNotEmpty()
                .allSatisfy(
                        env -> assertThat(env.get("TOTAL_CPU_DRAM_GB").text()).matches("[1-9]\\d*"));
    }

    @Test
    void augustsJobsThatDoNotOffloadHaveNoBackend() {
        assertThat(all(Corpus.path("checkouts/august")).recipes())
                .filteredOn(bound -> bound.job().row().offloading().equals("dram"))
                .map(bound -> bound.recipe().at("benchmark", "env"))
                .filteredOn(env -> env.get("KV_OFFLOADING").text().equals("none"))
                .hasSize(12)
                .noneMatch(env -> env.get("KV_OFFLOAD_BACKEND").exists());
    }

    @Test
    void eachClusterGetsItsOwnSettingsAndThoseOfAnEarlierExportGo() {
        Editor editor = Editor.open(Corpus.project(), null);
        Bundle.export(editor, List.of("*"), Site.UNKNOWN, folder);
        assertThat(folder.resolve("srtslurm-gb300-sample.yaml")).content().contains("gpus_per_node: 4");
        assertThat(folder.resolve("manifest.json")).content().contains("\"srtslurm\" : \"srtslurm-b300-sample.yaml\"");

        Bundle.export(editor, List.of(SAMPLE_KEY), Site.UNKNOWN, folder);
        assertThat(folder.toFile().list())
                .filteredOn(name -> name.startsWith("srtslurm"))
                .containsExactly("srtslurm.yaml");
        assertThat(folder.resolve("srtslurm.yaml")).content().contains("gpus_per_node: 8");
    }

    @Test
    void settingsThatTheUserKeepsInTheFolderStay() throws IOException {
        Files.writeString(folder.resolve("srtslurm.yaml"), "default_account: mine");
        for (int time = 0; time < 2; time++) {
            Bundle.export(Editor.open(Corpus.project(), null), List.of(SAMPLE_KEY), Site.UNKNOWN, folder);
            assertThat(folder.resolve("srtslurm.yaml")).hasContent("default_account: mine");
            assertThat(folder.resolve("srtslurm-b200-sample.yaml")).content().contains("default_time_limit");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            matrix.json   | edited                                       | was changed since
            manifest.json | {"name": "my app"}                           | not from an earlier export
            manifest.json | {"writer": "sweepscope export", "format": 2} | newer Sweepscope
            """)
    void aFileOfTheUsersStopsTheWholeExport(String file, String text, String message) throws IOException {
        Editor editor = Editor.open(Fixture.current("vllm").write(folder.resolve("checkout")), null);
        Path output = folder.resolve("out");
        Bundle.export(editor, List.of(Fixture.KEY), Site.UNKNOWN, output);
        Files.writeString(output.resolve(file), text);
        Files.delete(output.resolve("master.yaml"));

        assertThatThrownBy(() -> Bundle.export(editor, List.of(Fixture.KEY), Site.UNKNOWN, output))
                .hasMessageContaining(message);
        assertThat(output.resolve(file)).hasContent(text);
        assertThat(output.resolve("master.yaml")).doesNotExist();
    }
}
