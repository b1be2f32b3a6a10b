package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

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
    void anUnknownKeyWritesNothing() {
        assertThat(export(Corpus.project(), "absent").exit()).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
