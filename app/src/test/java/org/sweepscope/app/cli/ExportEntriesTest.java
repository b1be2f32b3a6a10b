package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;

class ExportEntriesTest {
    private static final String KEY = "kimik3-fp4-b200-dynamo-vllm-agentic-agg";

    @TempDir
    Path folder;

    private Invocation export(Path workspace, String key) {
        return Invocation.run(folder.resolve("home"), "export", workspace, key, "-o", folder.resolve("out"));
    }

    @Test
    void theMatrixIsThatOfTheMatrixCommandAndTheProfileGivesTheMount() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("home/runners")).resolve("lab.yaml"),
                "format: 1\nworkspace: /shared/checkout\n");
        assertThat(export(Corpus.project(), KEY).exit()).isZero();

        Invocation matrix = Invocation.run(folder, "matrix", Corpus.project(), "--config-keys", KEY, "--no-evals");
        assertThat(folder.resolve("out/matrix.json")).hasContent(matrix.out());
        assertThat(folder.resolve("out/recipes").toFile().listFiles())
                .hasSize(matrix.json().size())
                .allSatisfy(recipe -> assertThat(recipe).content().contains("/shared/checkout: /infmax-workspace"));
    }

    @Test
    void aRowWithoutALocalRecipeIsExportedAndNamed() {
        Invocation run = export(Corpus.path("checkouts/august"), "dsr1-fp4-mi355x-sglang");
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("only through GitHub");
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("master.yaml", "matrix.json", "manifest.json");
    }

    @Test
    void aJobThatWouldNotStartIsWrittenNamedAndFailsTheExport() throws IOException {
        Path checkout = Fixture.current("sglang")
                .recipe("benchmark={type: custom, command: bash /infmax-workspace/run.sh}")
                .file("run.sh", "check_env_vars CONC TRACE_SET\n")
                .write(folder.resolve("checkout"));
        Invocation run = export(checkout, Fixture.KEY);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "missing      Client variables",
                        "exits without TRACE_SET",
                        "2 recipes of 2 would not start",
                        "srtslurm.yaml");
        JsonNode manifest =
                new ObjectMapper().readTree(folder.resolve("out/manifest.json").toFile());
        assertThat(manifest.at("/preflight/0/status").asText()).isEqualTo("missing");
        assertThat(manifest.at("/jobs/1/blocked").asBoolean()).isTrue();
    }

    @Test
    void anUnknownKeyWritesNothing() {
        assertThat(export(Corpus.project(), "absent").exit()).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
