package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

class StepsCommandTest {
    private static final String ROW = """
            {"model": "dsr1", "hardware": "h200", "framework": "sglang", "precision": "fp8", "spec_method": "none", "disagg": false,
             "prefill_tp": 8, "decode_tp": 8, "num_prefill_gpu": 8, "num_decode_gpu": 8, "isl": 8192, "osl": 1024, "conc": 4,
             "date": "2026-01-0%1$d", "run_url": "https://example.org/actions/runs/%1$d", "image": "acme/serve:v1.%1$d.0",
             "metrics": {"tput_per_gpu": %2$d, "median_tpot": 0.01}}""";

    @TempDir
    Path home;

    private void ingestALoss() throws IOException {
        String rows = "[" + ROW.formatted(1, 100) + "," + ROW.formatted(2, 60) + "]";
        Invocation.run(home, "ingest", Files.writeString(home.resolve("rows.json"), rows));
    }

    @Test
    void withoutAWorkspaceStepsCompareAndHistoryTellWhatTheResultsState() throws IOException {
        ingestALoss();
        Invocation steps = Invocation.run(home, "steps");
        assertThat(steps.out()).contains("-40.0%", "image: acme/serve:v1.1.0 -> acme/serve:v1.2.0", "noise unknown");
        assertThat(steps.err()).contains("No checkout is open");

        JsonNode curve = Invocation.run(home, "compare", "--baseline", "1", "--candidate", "2", "--format", "json")
                .json()
                .at("/fronts/0/curves/0");
        assertThat(curve.at("/settings/0/path").asText()).isEqualTo("image");
        assertThat(curve.at("/atEqualConcurrency/0/metrics").toString())
                .contains(
                        "{\"metric\":\"tput_per_gpu\",\"values\":[100.0,60.0],\"percent\":-40.0,\"withinNoise\":null}");
        assertThat(Invocation.run(home, "history", "--target", "20").out()).contains("step of H200 SGLang FP8: -40.0%");
    }

    @Test
    void aReportOfTheirSavedViewsOpensWithTheLoss() throws IOException {
        ingestALoss();
        Path steps = home.resolve("steps.yaml");
        Path history = home.resolve("history.yaml");
        Path sides = home.resolve("sides.yaml");
        Invocation.run(home, "steps", "-o", steps);
        Invocation.run(home, "history", "--target", "20", "-o", history);
        Invocation.run(home, "compare", "--baseline", "1", "--candidate", "2", "-o", sides);
        Path report = home.resolve("report.html");
        Invocation.run(home, "report", "--view", steps, "--view", history, "--view", sides, "-o", report);
        String page = Files.readString(report);
        assertThat(page.substring(0, page.indexOf("<svg")))
                .containsSubsequence("The worst is", "-40.0%", "went from 100 tok/s on", "to 60.0 tok/s", "40.0%");
    }

    @Test
    void aMissingWorkspaceOrANegativeThresholdIsAWrongCall() throws IOException {
        ingestALoss();
        assertThat(Invocation.run(home, "steps", home.resolve("nowhere")).exit())
                .isEqualTo(2);
        assertThat(Invocation.run(home, "steps", "--threshold=-5").exit()).isEqualTo(2);
    }

    @Test
    void theApiHistoryShowsWhatCameWithSglang0511() throws Exception {
        Path bundle = Corpus.path("timeline.bundle");
        Path clone = home.resolve("clone");
        assertThat(new ProcessBuilder("git", "clone", "--quiet", "--no-checkout", bundle.toString(), clone.toString())
                        .start()
                        .waitFor())
                .isZero();
        Invocation.run(home, "ingest", Corpus.path("results/api/2026-06-14/benchmarks-history.json"));
        JsonNode report = Invocation.run(
                        home,
                        "steps",
                        clone,
                        "--gpu=h200,b200",
                        "--framework=sglang",
                        "--threshold=20",
                        "--format=json")
                .json();
        JsonNode worst = report.at("/steps/0");
        assertThat(worst.path("configKey").asText()).isEqualTo("dsr1-fp8-h200-sglang");
        assertThat(worst.path("percent").asDouble()).isCloseTo(-65.8, within(0.05));
        assertThat(worst.at("/after/run").asText()).isEqualTo("25763415816");
        assertThat(worst.at("/settings/0/values").toString()).containsSubsequence("v0.5.9", "v0.5.11");
        assertThat(worst.path("changes").findValuesAsText("pr")).contains("1326");
        assertThat(report.at("/groups/0/summary").asText())
                .isEqualTo("4 losses, -65.8% to -25.2%; all recovered with lmsysorg/sglang v0.5.12");
    }
}
