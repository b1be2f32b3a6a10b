package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;

class ParetoCommandTest {
    private static final String EXCERPT = "results/transcribed/api_dsv41flash_2026-11-15_excerpt.json";

    @TempDir
    Path home;

    private Invocation pareto(String options) {
        return Invocation.run(home, (Object[]) ("pareto " + options).strip().split(" "));
    }

    private void ingest(Path path) {
        assertThat(Invocation.run(home, "ingest", path).exit()).isZero();
    }

    private void ingestOwnRows() throws IOException {
        String agentic = "\"scenario_type\": \"agentic-coding\", \"num_requests_successful\": 50";
        ingest(Files.writeString(
                home.resolve("agg_bmk.json"),
                Stream.of(
                                "\"conc\": 1, \"p90_itl\": 0.00105, \"tput_per_gpu\": 100, " + agentic,
                                "\"conc\": 8, \"p90_itl\": 0.004, \"tput_per_gpu\": 900, " + agentic,
                                "\"conc\": 16, \"p90_itl\": 0.009, \"tput_per_gpu\": 800, " + agentic,
                                "\"conc\": 32, \"p90_ttft\": 2, \"tput_per_gpu\": 950, " + agentic,
                                "\"conc\": 4, \"isl\": 8192, \"osl\": 1024, \"median_tpot\": 0.01, \"tput_per_gpu\": 70")
                        .map(row -> "{\"hw\": \"b200\", \"infmax_model_prefix\": \"kimik3\", \"framework\": \"=a,b\","
                                + " \"precision\": \"fp4\", \"tp\": 4, " + row + "}")
                        .collect(Collectors.joining(",", "[", "]"))));
    }

    private static List<Double> throughputs(JsonNode front) {
        return front.get("points")
                .valueStream()
                .map(point -> point.get("y").asDouble())
                .toList();
    }

    @Test
    void aPercentageAtATargetSaysWhetherItIsWithinNoise() throws IOException {
        String row = """
                {"hardware": "%s", "model": "dsr1", "framework": "sglang", "precision": "fp8", "decode_tp": 8,
                 "num_decode_gpu": 8, "isl": 1024, "osl": 1024, "conc": 8, "image": "v1", "date": "2026-01-1%d",
                 "metrics": {"median_tpot": 0.01, "tput_per_gpu": %d}}""";
        List<String> rows = new ArrayList<>(List.of(row.formatted("mi300x", 0, 500)));
        for (int day = 0; day < 5; day++) {
            int swing = day % 2 * 20 + day;
            rows.add(row.formatted("b200", day, 1000 + swing));
            rows.add(row.formatted("b300", day, 1020 + swing));
            rows.add(row.formatted("h200", day, 800 + swing));
        }
        ingest(Files.writeString(home.resolve("history.json"), rows.toString()));

        assertThat(pareto("--by gpu --target 10 --baseline b200").out())
                .contains("(+2.0%, within noise)", "(-19.9%, beyond noise)", "(-50.2%, noise unknown)");
        assertThat(pareto("--by gpu --target 10 --baseline b200 --format json")
                        .json()
                        .findValuesAsText("withinNoise"))
                .containsExactly("null", "true", "false", "null");
    }

    @Test
    void jsonKeepsTheContract() throws IOException {
        ingestOwnRows();

        JsonNode json = pareto("--workload agentic --by gpu --format json").json();

        assertThat(json.get("x").asText()).isEqualTo("p90_itl");
        assertThat(json.get("y").asText()).isEqualTo("tput_per_gpu");
        assertThat(json.get("withoutMetric").asInt()).isEqualTo(1);
        assertThat(json.at("/fronts/0/group"))
                .hasToString("{\"model\":\"kimik3\",\"workload\":\"agentic\",\"gpu\":\"b200\"}");
        assertThat(throughputs(json.at("/fronts/0"))).containsExactly(100.0, 900.0);
        assertThat(json.at("/fronts/0/points/0").toString())
                .startsWith("{\"x\":1.05,\"y\":100.0,\"conc\":1,\"gpus\":4,\"topology\":\"TP4\",\"configKey\":null");
    }

    @Test
    void withoutAWorkloadEachHasItsOwnFrontsAndAxis() throws IOException {
        ingestOwnRows();

        JsonNode json = pareto("--format json").json();

        assertThat(json.get("x").isNull()).isTrue();
        assertThat(json.get("fronts"))
                .extracting(front -> front.get("x").asText())
                .containsExactly("p90_itl", "median_tpot");
        assertThat(pareto("").out())
                .contains("B200 TP4: 2 of 3 points", "p90 ITL (ms)", "1 without p90 ITL", "kimik3 8k1k");
    }

    @Test
    void csvHasOneLinePerFrontPointAndNoFormula() throws IOException {
        ingestOwnRows();

        Invocation csv = pareto("--workload agentic --format csv");

        assertThat(csv.out().lines()).hasSize(3);
        assertThat(csv.out())
                .contains("kimik3,agentic,B200 TP4,p90_itl,1.05,ms,tput_per_gpu,100,tok/s,1,4,", "\"'=a,b\"");
        assertThat(csv.err()).contains("1 without p90 ITL");
    }

    @ParameterizedTest
    @CsvSource({
        "--model dsr1, kimik3", "--workload 1k1k, 8k1k and agentic", "--gpu h100, They have b200",
        "--x p90_ilt, p90_itl", "--by colour, topology", "--runs newest, LATEST"
    })
    void aWrongCallListsWhatExists(String options, String listed) throws IOException {
        ingestOwnRows();

        Invocation wrong = pareto(options);

        assertThat(wrong.exit()).isEqualTo(2);
        assertThat(wrong.err()).contains(listed);
        assertThat(wrong.out()).isEmpty();
    }

    @Test
    void noResultsGiveNoFrontsButAMistypedDatabaseIsAnError() throws IOException {
        assertThat(pareto("--format json").json().get("fronts")).isEmpty();
        assertThat(Invocation.run(home, "pareto", "--db", home.resolve("typo.duckdb"))
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void theApiExcerptGivesTheKnownGb300Front() throws IOException {
        ingest(Corpus.path(EXCERPT));
        Map<Integer, Double> byId = new HashMap<>();
        new ObjectMapper()
                .readTree(Corpus.path(EXCERPT).toFile())
                .forEach(row -> byId.put(
                        row.get("id").asInt(), row.at("/metrics/tput_per_gpu").asDouble()));
        List<Integer> fastestFirst = List.of(
                448023, 448024, 447148, 448091, 447149, 448092, 447147, 448090, 445569, 445574, 448093, 445573, 448094,
                445571, 448095);

        JsonNode fronts = pareto("--gpu gb300 --by gpu --format json").json().get("fronts");

        assertThat(fronts).hasSize(1);
        assertThat(throughputs(fronts.get(0)))
                .zipSatisfy(fastestFirst, (y, id) -> assertThat(y).isCloseTo(byId.get(id), within(1e-6)));
    }

    @Test
    void theNestedSweepsGiveATp4AndATp8FrontOnMi355x() throws IOException {
        ingest(Corpus.path("results/agentx-nested"));

        assertThat(pareto("--format json").json().get("fronts"))
                .extracting(front -> front.at("/group/gpu").asText() + " "
                        + front.at("/group/topology").asText())
                .containsExactly("mi355x TP4", "mi355x TP8");
    }

    @Test
    void fixedLengthItlAndTpotRankDifferentPoints() throws IOException {
        ingest(Corpus.path("results/api/2026-06-14/benchmarks.json"));
        String view = "--workload 8k1k --by none --format json --x ";

        List<Double> itl = throughputs(pareto(view + "p90_itl").json().at("/fronts/0"));
        List<Double> tpot = throughputs(pareto(view + "p90_tpot").json().at("/fronts/0"));

        assertThat(itl).hasSize(9);
        assertThat(tpot).hasSize(10).filteredOn(itl::contains).hasSize(3);
    }

    @Test
    void targetsGiveMeasuredAndInterpolatedValuesAgainstABaseline() throws IOException {
        ingestOwnRows();

        JsonNode json = pareto("--workload agentic --target 1,2ms,0.004s,9 --baseline b200 --by gpu --format json")
                .json();

        assertThat(json.get("targets").findValuesAsText("kind"))
                .containsExactly("unreachable", "interpolated", "measured", "clamped");
        assertThat(json.at("/targets/0/value").isNull()).isTrue();
        assertThat(json.at("/targets/1/measured/y").asDouble()).isEqualTo(100);
        assertThat(json.at("/targets/2/percent").asDouble(1)).isZero();
        assertThat(json.get("fronts")).hasSize(1);
        assertThat(pareto("--workload agentic --target 4 --format csv").out())
                .contains("B200 TP4,p90_itl,4,ms,tput_per_gpu,900,tok/s,measured");
        assertThat(pareto("--workload agentic --target 4 --baseline h100").err())
                .contains("'B200 TP4'");
        assertThat(pareto("--target 4").err()).contains("one X axis");
    }

    @Test
    void costComesFromTheUsersPriceTableAndLimitsApplyFirst() throws IOException {
        ingestOwnRows();
        Files.writeString(
                home.resolve("prices.yaml"), "format: 1\ndate: 2026-12-01\ngpus: {b200: {own: 1, rent: 3.6}}");

        Invocation cost = pareto("--workload agentic --y cost_per_mtok --tier rent --limit p90_itl<4 --format json");

        assertThat(throughputs(cost.json().at("/fronts/0"))).containsExactly(10.0);
        assertThat(cost.err()).contains("3-year rental, table of 2026-12-01", "2 beyond the limit");
    }

    @Test
    void theApiExcerptGivesUpstreamsValuesAtTargets() throws IOException {
        ingest(Corpus.path("results/transcribed/api_dsv41flash_2026-11-15_excerpt.json"));

        JsonNode all = pareto("--gpu gb300 --by gpu --x p90_intvty --target 200 --format json")
                .json();
        JsonNode onItl =
                pareto("--gpu gb300 --by gpu --target 5ms --format json").json();
        JsonNode sglang = pareto(
                        "--gpu gb300 --framework sglang --by gpu --x p90_intvty --target 100,200,400 --format json")
                .json();

        assertThat(all.at("/targets/0/value").asDouble()).isCloseTo(947_452.37, within(0.01));
        assertThat(onItl.at("/targets/0/value").asDouble()).isCloseTo(947_452.37, within(0.01));
        assertThat(sglang.get("targets")
                        .valueStream()
                        .map(target -> Math.round(100 * target.get("value").asDouble())))
                .containsExactly(33_106_922L, 13_367_314L, 3_691_747L);
    }

    @Test
    void sparsePercentilesAreCountedNotZeroed() throws IOException {
        ingest(Corpus.path("results/api/2026-06-14/benchmarks.json"));

        assertThat(pareto("--x p90_tpot --runs all --format json")
                        .json()
                        .get("withoutMetric")
                        .asInt())
                .isEqualTo(290);
    }

    @Test
    void frontsNeverZigZagAfterTheAxisChanges() throws IOException {
        ingest(Corpus.path("results/transcribed/api_dsv41flash_2026-11-15_excerpt.json"));

        JsonNode fronts = pareto("--x p90_intvty --by gpu --format json").json().get("fronts");

        assertThat(fronts)
                .isNotEmpty()
                .allSatisfy(front -> assertThat(throughputs(front)).isSortedAccordingTo(Comparator.reverseOrder()));
    }

    @Test
    void inputThroughputOfTheCitedRunIsPlottedAgainstTtft() throws IOException {
        ingest(Corpus.path("results/agg-bmk-fixed/run_20356790608"));

        assertThat(pareto("--y input_tput_per_gpu --format json")
                        .json()
                        .get("x")
                        .asText())
                .isEqualTo("median_ttft");
    }

    @Test
    void legacyRowsGiveAFrontPerTpAndNoneOnAP90Axis() throws IOException {
        ingest(Corpus.path("results/legacy-2025-10"));

        JsonNode fronts = pareto("--by topology --format json").json().get("fronts");
        JsonNode onP90 = pareto("--x p90_tpot --format json").json();

        assertThat(fronts.findValuesAsText("topology")).contains("TP4", "TP8");
        assertThat(fronts)
                .allSatisfy(front -> assertThat(front.get("points").findValuesAsText("topology"))
                        .containsOnly(front.at("/group/topology").asText()));
        assertThat(onP90.get("fronts")).isEmpty();
        assertThat(onP90.get("withoutMetric").asInt()).isPositive();
    }
}
