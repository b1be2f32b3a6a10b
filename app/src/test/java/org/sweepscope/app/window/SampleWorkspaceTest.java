package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.EntryRevision;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;

class SampleWorkspaceTest {
    @TempDir
    Path folder;

    @Test
    void everyPointHasAnOriginAndTheRegressionItsChangeAlsoInACopyThatWasEdited() throws IOException {
        Home home = new Home(folder);
        Path master = home.sampleWorkspace().resolve("configs/nvidia-master.yaml");
        Files.createDirectories(master.getParent());
        Files.writeString(master, "# Mine\n");

        SampleWorkspace.install(home);

        assertThat(master).hasContent("# Mine");
        ResultStore store = new ResultStore(home.sampleDatabase());
        List<Point> points = store.benchmarks().keySet().stream()
                .flatMap(benchmark -> store.points(benchmark).stream())
                .toList();
        ConfigHistory history = ConfigHistory.of(home.sampleWorkspace());
        assertThat(history.missing()).isEmpty();
        assertThat(history.origins(points, Progress.NONE).values())
                .isNotEmpty()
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
