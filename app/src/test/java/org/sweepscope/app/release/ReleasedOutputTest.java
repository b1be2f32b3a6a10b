package org.sweepscope.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.app.cli.Invocation;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.runner.Clone;

/** The commands, on the release's stored files, against what the release printed. */
class ReleasedOutputTest {
    @TempDir
    Path folder;

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    @TestFactory
    Stream<DynamicTest> oldKeysKeepTheirValues() throws IOException {
        Release release = Release.unpack(folder, server.url());
        String commit = Clone.of(release.workspace()).git("rev-parse", "HEAD");
        server.run(server.artifact(1, "results_bmk", 1, server, Rows.fixed()));
        return Files.readAllLines(Release.FILES.resolve("commands.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\\|", -1))
                .map(words -> dynamicTest(words[0], () -> {
                    Invocation run = release.run(Arrays.copyOfRange(words, 2, words.length));
                    assertThat(run.exit()).as(run.err()).isEqualTo(Integer.parseInt(words[1]));
                    String printed = run.out().replace(commit, "6bd4511f343faa68fd48f53a9dcb3034686cdf36");
                    assertThat(KeptJson.lost(output(words[0]), new ObjectMapper().readTree(printed)))
                            .isEmpty();
                }));
    }

    @Test
    void aLostKeyOrAChangedValueIsNoticed() throws IOException {
        assertThat(KeptJson.lost(output("ingest"), new ObjectMapper().readTree("""
                {"added": 67, "evals": 0, "skipped": [], "warnings": ["x"], "more": 1}""")))
                .containsExactly(
                        "ingest.json.added was 68, and is 67",
                        "ingest.json.duplicates was 0, and is gone",
                        "ingest.json.warnings was [], and is [\"x\"]");
    }

    @Test
    void onlyALaterRuleMayAddAFinding() throws IOException {
        JsonNode today = new ObjectMapper().readTree(output("check").toFile());
        ObjectNode added = today.withArrayProperty("findings").insertObject(0);

        added.put("rule", "conc-above-capacity");
        assertThat(KeptJson.lost(output("check"), today)).isEmpty();
        added.put("rule", "router-version");
        assertThat(KeptJson.lost(output("check"), today)).hasSize(1);
    }

    private static Path output(String name) {
        return Release.FILES.resolve("output/" + name + ".json");
    }
}
