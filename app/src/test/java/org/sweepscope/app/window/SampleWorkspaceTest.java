package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.EntryRevision;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;

class SampleWorkspaceTest {
    @TempDir
    Path folder;

    private static void unpackFirstRelease(Path to) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(
                SampleWorkspaceTest.class.getResourceAsStream("/org/sweepscope/app/release/sample.zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    AtomicFiles.write(to.resolve(entry.getName()), zip.readAllBytes());
                }
            }
        }
    }

    @Test
    void everyPointHasAnOriginAndTheRegressionItsChangeAlsoInAnEditedCopyOfTheFirstRelease() throws IOException {
        Home home = new Home(folder);
        Path master = home.sampleWorkspace().resolve("configs/nvidia-master.yaml");
        unpackFirstRelease(home.sampleWorkspace());
        ResultStore store = new ResultStore(home.sampleDatabase());
        store.ingest(List.of(home.sampleWorkspace().resolve("sample-results")), Labels.NONE, Progress.NONE);
        String edited = Files.readString(master) + "# Mine\n";
        Files.writeString(master, edited);

        SampleWorkspace.install(home);

        assertThat(master).hasContent(edited);
        List<Point> points = store.benchmarks().keySet().stream()
                .flatMap(benchmark -> store.points(benchmark).stream())
                .toList();
        ConfigHistory history = ConfigHistory.of(home.sampleWorkspace());
        assertThat(history.missing()).isEmpty();
        assertThat(history.origins(points, Progress.NONE).values())
                .hasSize(90)
                .allSatisfy(origin ->
                        assertThat(origin.configKey()).as(origin.reason()).isNotNull());
        EntryRevision update = history.of("kimik3-fp4-b200-dynamo-vllm-agentic-agg", Progress.NONE)
                .get(0);
        assertThat(update.commit().date()).hasToString("2026-09-01");
        assertThat(update.commit().description()).contains("update vLLM on B200");
        assertThat(update.settings())
                .contains(
                        new DifferingSetting("image", List.of("vllm/vllm-openai:v0.32.0", "vllm/vllm-openai:v0.33.0")));
    }
}
