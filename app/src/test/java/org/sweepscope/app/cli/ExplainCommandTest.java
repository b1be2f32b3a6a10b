package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

class ExplainCommandTest {
    private static final String ROW = """
            {"hw": "b200", "infmax_model_prefix": "dsr1", "framework": "vllm", "precision": "fp4", "tp": 8, "ep": 1,
             "isl": 8192, "osl": 1024, "conc": %d, "image": "%s", "tput_per_gpu": %d, "median_tpot": 0.02,
             "median_ttft": %s, "benchmark_outcome": {"requested": 1000, "completed": %d}}""";

    @TempDir
    Path home;

    /** By rising concurrency. */
    private List<String> ids() {
        return Invocation.run(home, "sql", "SELECT id FROM points ORDER BY conc", "--format", "csv")
                .out()
                .lines()
                .skip(1)
                .toList();
    }

    private JsonNode explain(List<String> ids) throws IOException {
        List<String> args = new ArrayList<>(List.of("explain", "--format", "json"));
        args.addAll(ids);
        return Invocation.run(home, args.toArray()).json();
    }

    @Test
    void explainsPointsThatAreNamedByAPrefix() throws IOException {
        Path file = Files.writeString(
                home.resolve("agg.json"),
                "[" + ROW.formatted(4, "engine:1", 400, "0.3", 1000) + ","
                        + ROW.formatted(256, "engine:2", 900, "95.266", 900) + "]");
        Invocation.run(home, "ingest", file);
        List<String> ids = ids().stream().map(id -> id.substring(0, 8)).toList();

        JsonNode json = explain(ids);

        assertThat(json.at("/points/0/signs")).isEmpty();
        assertThat(json.at("/points/1/signs").findValuesAsText("sign")).containsExactly("queueing", "failed-requests");
        assertThat(json.at("/points/1/headline").asText())
                .isEqualTo(
                        "Queueing and failed requests: the median request takes 116 s, of which 95.3 s pass before its first token.");
        assertThat(json.at("/points/1/origin/certainty").asText()).isEqualTo("none");
        assertThat(json.at("/metrics/0").toString())
                .contains("\"metric\":\"tput_per_gpu\"", "\"values\":[400.0,900.0]", "\"percent\":[null,125.0]");
        assertThat(json.get("settings")).hasToString("[{\"path\":\"image\",\"values\":[\"engine:1\",\"engine:2\"]}]");
        assertThat(Invocation.run(home, "explain", ids.get(1)).out())
                .contains("queueing: The median TTFT is 95.3 s", "Not checked: ");
        assertThat(Invocation.run(home, "explain", ids.get(1), "--workspace", home.resolve("none"))
                        .exit())
                .isEqualTo(2);
        assertThat(Invocation.run(home, "pareto").out()).contains(ids.get(1));
        assertThat(Invocation.run(home, "explain", "%").err()).contains("No point's id starts with '%'");
    }

    @Test
    void plotsTheTimePerTokenOfFixedLengthsRatherThanTheGapBetweenChunks() throws IOException {
        String row = ROW.formatted(4, "engine:1", 400, "0.3", 1000).replace("{\"hw", "{\"median_itl\": 3.25, \"hw");
        Invocation.run(home, "ingest", Files.writeString(home.resolve("agg.json"), row));
        Path table = home.resolve("plot.csv");

        Invocation.run(home, "explain", ids().get(0), "--plot", "itl", "-o", table);

        assertThat(Files.readString(table)).contains(",ms,20,").doesNotContain("3250");
    }

    @Test
    void writesAPlotAndItsNumbers() throws IOException {
        String rows =
                ROW.formatted(4, "engine:1", 400, "0.3", 1000) + "," + ROW.formatted(8, "engine:1", 900, "2", 1000);
        Invocation.run(home, "ingest", Files.writeString(home.resolve("agg.json"), "[" + rows + "]"));
        String id = ids().get(1);
        Path table = home.resolve("plot.csv");

        Invocation.run(home, "explain", id, "-o", table);
        Invocation again = Invocation.run(home, "explain", id, "-o", table, "--plot", "ttft");

        assertThat(again.exit()).as(again.err()).isZero();
        assertThat(Files.readString(table))
                .contains(
                        "c8,line_with_points,Concurrency,4,,s,0.3,false,",
                        "c8,rings,Concurrency,8,,s,2,",
                        "SemiAnalysis");
        assertThat(Invocation.run(home, "explain", id, "-o", table, "--plot", "timeline")
                        .err())
                .contains("no plot 'timeline'. They give throughput");
        assertThat(Invocation.run(home, "explain", id, "--title", "Mine").err()).contains("Add -o FILE");

        Path view = home.resolve("plot.yaml");
        Invocation.run(home, "explain", id, "--plot", "ttft", "--title", "Mine", "--x-range", "2:", "-o", view);
        Invocation.run(
                home,
                "explain",
                id,
                "--plot",
                "ttft",
                "--title",
                "Mine",
                "--x-range",
                "2:",
                "-o",
                home.resolve("a.svg"));
        Invocation.run(home, "chart", "--view", view, "-o", home.resolve("b.svg"));
        assertThat(home.resolve("b.svg")).hasSameBinaryContentAs(home.resolve("a.svg"));
    }

    @Test
    void aRealSweepFillsItsCacheAtConcurrency16() throws IOException {
        Invocation.run(home, "ingest", Corpus.path("artifacts/run_29003473063"));

        List<String> full = List.of("kv-cache-full", "cache-hits-lost", "queueing");
        assertThat(explain(ids()).get("points"))
                .map(point -> point.get("signs").findValuesAsText("sign"))
                .containsExactly(List.of(), List.of(), List.of(), full, full);
    }
}
