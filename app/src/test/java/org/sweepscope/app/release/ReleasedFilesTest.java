package org.sweepscope.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.app.cli.Invocation;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.edit.DraftStore;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.slurm.SlurmProfile;
import org.sweepscope.model.runner.slurm.SlurmProfiles;

/** What the release stored opens whole. {@code ReleasedSettingsTest} opens its settings in the window. */
class ReleasedFilesTest {
    private static final String KEY = "kimik3-fp4-b200-dynamo-vllm-agentic-agg";

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    private Release release;

    @BeforeEach
    void unpack(@TempDir Path folder) throws IOException {
        release = Release.unpack(folder, server.url());
    }

    @Test
    void theDatabaseTakesWritesAndItsCorrectionCanBeUndone() throws IOException {
        String corrected = "SELECT gpus, round(tput_per_gpu, 1) AS tput FROM points WHERE id LIKE '22ee14d4%'";
        assertThat(release.run("sql", corrected, "--format=csv").out())
                .isEqualToNormalizingNewlines("gpus,tput\n8,923.5\n");

        JsonNode again = release.run("ingest", "/example/workspace/sample-results", "--format=json")
                .json();
        assertThat(again.get("added").asInt()).isZero();
        assertThat(again.get("duplicates").asInt()).isEqualTo(68);
        assertThat(release.run("imports", "remove", "1").exit()).isZero();
        assertThat(release.run("correct", "--point", "22ee14d4", "--restore").exit())
                .isZero();

        assertThat(release.run("sql", corrected, "--format=csv").out())
                .isEqualToNormalizingNewlines("gpus,tput\n16,461.8\n");
    }

    @Test
    void thePricesAreTheEditedOnes() {
        Prices prices = PriceFile.read(release.home().prices());

        assertThat(prices.date()).isEqualTo(LocalDate.of(2026, 11, 2));
        assertThat(prices.source()).isEqualTo("Made-up prices");
        assertThat(prices.tier()).isEqualTo(Prices.Tier.RENT);
        assertThat(prices.gpus().get("b200").kilowatts()).isEqualTo(1.9);
        assertThat(prices.gpus().get("b200").dollarsPerHour()).containsEntry(Prices.Tier.RENT, 4.25);
    }

    @Test
    void theSavedViewDrawsTheSamePoints() throws IOException {
        Invocation run = release.run("chart", "--view", "/example/exports/view.yaml", "-o", "/example/again.csv");
        assertThat(run.exit()).as(run.err()).isZero();

        List<Map<String, String>> before = table(release.export("view.csv"));
        List<Map<String, String>> after = table(release.folder().resolve("again.csv"));
        assertThat(after).hasSize(25).hasSameSizeAs(before);
        for (int i = 0; i < before.size(); i++) {
            assertThat(after.get(i)).containsAllEntriesOf(before.get(i));
        }
    }

    private static List<Map<String, String>> table(Path file) throws IOException {
        try (MappingIterator<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(file.toFile())) {
            return rows.readAll();
        }
    }

    @Test
    void theDraftHasItsEditAndItsNewFile() throws IOException {
        Editor editor =
                Editor.open(release.workspace(), null).with(new DraftStore(release.home(), release.workspace()).load());

        assertThat(editor.changedOnDisk()).isEmpty();
        assertThat(editor.workspace().requireEntry(KEY).rows().get(0).concurrencies())
                .containsExactly(1, 2, 4, 8, 16, 32, 48);
        editor.save();
        assertThat(Files.readString(release.workspace().resolve("recipes/kimik3/vllm/b200-fp4/new.yaml")))
                .isEqualTo("# A new recipe.\nschema: 2\nname: new\n");
    }

    @Test
    void theRunnerProfileKeepsEverySetting() {
        SlurmProfile profile = new SlurmProfiles(release.home()).load("lab");

        assertThat(profile.connection().setup()).isEqualTo("export LAB=1");
        assertThat(profile.connection().output()).isEqualTo(release.folder() + "/outputs");
        assertThat(profile.connection().preflight()).isFalse();
        assertThat(profile.connection().timeout()).isEqualTo(45);
        assertThat(profile.site())
                .isEqualTo(new Site(
                        release.workspace().toString(),
                        "b200-sample",
                        Map.of("/shared/hf", "/hf_hub_cache"),
                        Map.of("DURATION", "1200"),
                        Map.of("moonshotai/Kimi-K3", "/shared/models/Kimi-K3"),
                        Map.of("vllm/vllm-openai:v0.33.0", "/shared/images/vllm.sqsh"),
                        Map.of("rdma-devices", "mlx5_0"),
                        false));
    }

    @Test
    void jobRecordsLoseNothingWhenTheyAreSavedAgain() throws IOException {
        SubmissionStore store = new SubmissionStore(release.home());
        assertThat(store.list().problems()).isEmpty();
        assertThat(store.list().submissions()).hasSize(3).allSatisfy(submission -> {
            Path file = release.home().folder().resolve("jobs/" + submission.id() + ".json");
            Path before = Files.copy(file, release.folder().resolve(file.getFileName()));
            store.save(submission);
            assertThat(KeptJson.lost(before, new ObjectMapper().readTree(file.toFile())))
                    .isEmpty();
        });
    }

    @Test
    void anExportedSweepIsReplacedAndItsManifestKeepsItsKeys() throws IOException {
        Path manifest = release.export("sweep/manifest.json");
        ObjectNode before = (ObjectNode) new ObjectMapper().readTree(manifest.toFile());
        // The recipe has gained what it needs to start, so its sum differs.
        before.withObject("/sha256").remove(before.at("/jobs/0/recipe").asText());
        Path released = Files.writeString(release.folder().resolve("manifest.json"), before.toString());

        Invocation run = release.run(
                "export", "/example/workspace", KEY, "--conc=4", "--profile=lab", "-o", "/example/exports/sweep");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(KeptJson.lost(released, new ObjectMapper().readTree(manifest.toFile())))
                .isEmpty();
    }
}
