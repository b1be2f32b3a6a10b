package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankCommandTest {
    /** Made up: 8 prefill and 4 decode GPUs, with input and output per role as upstream writes them. */
    private static final String DISAGGREGATED = """
            {"infmax_model_prefix": "dsr1", "hw": "gb300", "framework": "dynamo-trt", "precision": "fp4", "isl": 8192,
             "osl": 1024, "conc": 100, "disagg": true, "is_multinode": true, "prefill_tp": 4, "prefill_num_workers": 2,
             "decode_tp": 4, "decode_num_workers": 1, "num_prefill_gpu": 8, "num_decode_gpu": 4, "tput_per_gpu": 900,
             "input_tput_per_gpu": 1200, "output_tput_per_gpu": 300, "median_tpot": 0.02, "median_intvty": 50}""";

    private static final String AGGREGATED = """
            {"infmax_model_prefix": "dsr1", "hw": "%s", "framework": "sglang", "precision": "fp8", "isl": 8192, "osl": 1024,
             "conc": 16, "tp": 8, "tput_per_gpu": 900, "input_tput_per_gpu": 800, "output_tput_per_gpu": 100,
             "median_tpot": %s, "median_intvty": %s}""";

    @TempDir
    Path home;

    @BeforeEach
    void ingest() throws IOException {
        String rows = String.join(
                ",", DISAGGREGATED, AGGREGATED.formatted("b200", 0.02, 50), AGGREGATED.formatted("h100", 0.05, 20));
        assertThat(Invocation.run(home, "ingest", Files.writeString(home.resolve("rows.json"), "[" + rows + "]"))
                        .exit())
                .isZero();
    }

    private Invocation rank(Object... more) {
        return Invocation.run(
                home,
                Stream.concat(
                                Stream.of(
                                        "rank",
                                        "--x=median_intvty",
                                        "--y=cost_per_output_mtok",
                                        "--by=gpu",
                                        "--target=50"),
                                Stream.of(more))
                        .toArray());
    }

    @Test
    void theJsonIsBestFirstAndAReplicaHasBothRoles() throws IOException {
        JsonNode report = rank("--users=250", "--format=json").json();
        assertThat(report.at("/ranking/0/group/gpu").asText()).isEqualTo("b200");
        JsonNode second = report.at("/ranking/1");
        assertThat(second.path("value").asDouble()).isCloseTo(2.31e6 / 3600 / 100, within(1e-9));
        assertThat(second.path("kind").asText()).isEqualTo("measured");
        assertThat(second.at("/point/conc").asInt()).isEqualTo(100);
        assertThat(second.path("withinNoiseOfNext").isNull()).isTrue();
        assertThat(second.path("fleet").fieldNames())
                .toIterable()
                .containsExactly("replicas", "gpus", "megawatts", "dollarsPerMonth");
        assertThat(second.at("/fleet/gpus").asInt()).isEqualTo(36);
        assertThat(report.at("/unranked/0/reason").asText()).isEqualTo("H100 reaches 20.0 tok/s/user at best.");
    }

    @Test
    void theOfficialDivisorChangesTheWinnerAndBothSaySo() {
        assertThat(rank().out()).contains("B200 has the lowest", "its cost here is 3.0 times the dashboard's");
        assertThat(rank("--official").out()).contains("GB300 has the lowest", "$2.14", "its cost is 3.0 times as high");
    }

    @Test
    void aFleetIsPricedInTheChosenTierWhateverTheAxes() throws IOException {
        JsonNode report = Invocation.run(
                        home, "rank", "--target=20", "--gpu=b200", "--users=16", "--tier=rent", "--format=json")
                .json();
        assertThat(report.at("/ranking/0/fleet/dollarsPerMonth").asDouble()).isCloseTo(8 * 3.7 * 730, within(1e-6));
    }

    @Test
    void barsAndMatrixAreWrittenAsPicturesAndNumbers() throws IOException {
        Path svg = home.resolve("rank.svg");
        rank("--users=250", "-o", svg);
        assertThat(svg).content().contains("3 replicas, 36 GPUs", "Not ranked: it reaches 20.0", "dashboard");
        rank("--matrix", "-o", svg);
        assertThat(svg).content().contains("DeepSeek-R1", "$6.42", "misses target");
        Path csv = home.resolve("rank.csv");
        rank("-o", csv);
        assertThat(csv).content().contains("dsr1,8k1k,1,B200,", "reaches 20.0 tok/s/user at best");
    }

    @Test
    void aReportOpensWithTheConclusionsOfSavedViewsOfAnyKind() throws IOException {
        Path bars = home.resolve("bars.yaml");
        Path matrix = home.resolve("matrix.zip");
        Path fronts = home.resolve("fronts.yaml");
        rank("--users=250", "--title=<b>Ours</b>", "-o", bars);
        rank("--matrix", "-o", matrix);
        Invocation.run(home, "chart", "--model=dsr1", "--y=output_tput_per_decode_gpu", "-o", fronts);
        Path report = home.resolve("report.html");
        assertThat(Invocation.run(home, "report", "--view", bars, "--view", matrix, "--view", fronts, "-o", report)
                        .err())
                .contains("3 charts");
        String page = Files.readString(report);
        assertThat(page.substring(0, page.indexOf("<svg")))
                .containsSubsequence(
                        "&lt;b&gt;Ours&lt;/b&gt;",
                        "B200 has the lowest cost per million output tokens: $4.81",
                        "16 replicas",
                        "is on B200 for DeepSeek-R1",
                        "GB300 has the best output throughput per decode GPU: 300 tok/s");

        Invocation.run(home, "report", "--view", bars, "--target=20", "-o", report);
        assertThat(report).content().contains("H100 has the lowest");
        assertThat(Invocation.run(home, "report", "--view", bars, "--view", fronts, "--gpu=b200", "-o", report)
                        .err())
                .contains("--gpu cannot apply");
        assertThat(Invocation.run(home, "chart", "--view", bars, "--view", fronts, "-o", home.resolve("a.png"))
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void wrongCallsAreRefusedAndAnEmptyChartIsNotWritten() {
        assertThat(rank("--users=0").exit()).isEqualTo(2);
        assertThat(rank("--users=5", "--matrix").exit()).isEqualTo(2);
        assertThat(Invocation.run(home, "rank").exit()).isEqualTo(2);
        Path png = home.resolve("rank.png");
        Invocation none = rank("--gpu=h100", "-o", png);
        assertThat(none.exit()).isEqualTo(1);
        assertThat(none.out()).contains("nothing can be ranked: H100 reaches");
        assertThat(png).doesNotExist();
    }
}
