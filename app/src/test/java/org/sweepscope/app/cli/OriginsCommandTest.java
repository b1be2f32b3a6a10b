package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Repo;

class OriginsCommandTest {
    @Test
    void anArtifactStatesItsCommitUntilItsImportIsRemoved(@TempDir Path folder) throws Exception {
        Path clone = folder.resolve("clone");
        String commit;
        try (Repo repo = new Repo(clone)) {
            commit = repo.commit(new Fixture().file(Fixture.MASTER, """
                    demo-fp8-b200-vllm:
                      {image: "engine:1", model-prefix: demo, runner: b200, precision: fp8, framework: vllm,
                       seq-len-configs: [{isl: 1024, osl: 1024, search-space: [{tp: 8, conc-list: [4]}]}]}
                    """));
        }
        Path run = Files.createDirectory(folder.resolve("run_12345678901"));
        Path result = Files.writeString(run.resolve("agg.json"), """
                {"hw": "b200", "conc": 4, "image": "engine:1", "infmax_model_prefix": "demo", "model": "demo", "framework": "vllm",
                 "precision": "fp8", "isl": 1024, "osl": 1024, "tp": 8, "ep": 1, "tput_per_gpu": 100, "median_tpot": 0.01}""");
        Path metadata = Files.writeString(run.resolve("changelog_metadata.json"), "{\"head_ref\": \"" + commit + "\"}");
        Path home = folder.resolve("home");
        Invocation.run(home, "ingest", result);
        Invocation.run(home, "ingest", metadata);

        JsonNode point = Invocation.run(home, "origins", clone, "--format", "json")
                .json()
                .path("points")
                .path(0);

        assertThat(List.of("configKey", "commit", "image", "certainty"))
                .map(key -> point.path(key).asText())
                .containsExactly("demo-fp8-b200-vllm", commit, "engine:1", "exact");
        Invocation.run(home, "imports", "remove", 2);
        assertThat(Invocation.run(home, "origins", clone).out()).contains("1 of 1 point: 0 exact and 1 likely");
    }

    @Test
    void nearlyEveryOfficialPointHasAnOrigin(@TempDir Path folder) throws Exception {
        try (Repo repo = new Repo(folder.resolve("clone"))) {
            repo.fetchMain(Corpus.path("timeline.bundle"));
        }
        Invocation.run(folder, "ingest", Corpus.path("results/api/2026-06-14/benchmarks.json"));

        JsonNode origins = Invocation.run(folder, "origins", folder.resolve("clone"), "--format", "json")
                .json();

        assertThat(origins.findValuesAsText("certainty"))
                .hasSize(435)
                .filteredOn("likely"::equals)
                .hasSizeGreaterThanOrEqualTo(421);
    }
}
