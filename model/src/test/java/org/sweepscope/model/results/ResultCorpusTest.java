package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;

class ResultCorpusTest {
    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String path) {
        return store().ingest(List.of(Corpus.path("results/" + path)), Labels.NONE, Progress.NONE);
    }

    private List<Point> points(String path) {
        ingest(path);
        return Rows.allPoints(store());
    }

    @ParameterizedTest
    @CsvSource({
        "agentx-nested, 10, 0",
        "agentx-flat/2026-04-dsr1-b200, 44, 0",
        "agentx-flat/2026-06, 137, 2",
        "artifact-zips, 34, 0",
        "agg-bmk-fixed, 1622, 0",
        "fixed-per-job, 3, 0",
        "transcribed, 44, 0",
        "api, 1897, 2"
    })
    void everyRowIsReadAndASecondImportAddsNothing(String folder, int rows, int skipped) {
        ImportReport first = ingest(folder);
        List<Point> points = Rows.allPoints(store());

        assertThat(first.added() + first.duplicates()).isEqualTo(rows);
        assertThat(first.skipped()).hasSize(skipped);
        assertThat(points).hasSize((int) first.added()).allSatisfy(point -> {
            Map<String, Double> metrics = point.metrics();
            if (metrics.containsKey("input_tput_per_gpu")) {
                assertThat(metrics.get("input_tput_per_gpu") + metrics.get("output_tput_per_gpu"))
                        .isCloseTo(metrics.get("tput_per_gpu"), withinPercentage(0.01));
            }
            if (point.workload().equals(Workload.AGENTIC)) {
                assertThat(metrics.get("p90_itl") * metrics.get("p90_intvty")).isCloseTo(1, withinPercentage(0.5));
            }
        });
        assertThat(ingest(folder).added()).isZero();
        assertThat(Rows.allPoints(store())).isEqualTo(points);
    }

    @Test
    void aPerJobFileJoinsItsAggregate() {
        ingest("agentx-flat/2026-06/0603_sa-kimik2.5-fp4-b200-vllm-agentic-lmcache");
        assertThat(ingest("agentx-flat/2026-06/per-job").summary())
                .isEqualTo("Added 0 points; 1 duplicate; 1 skipped.");
    }

    @Test
    void aLatestRowJoinsItsThinnerHistoryRow() {
        ingest("api/2026-06-14/benchmarks-history.json");

        assertThat(points("api/2026-06-14/benchmarks.json"))
                .filteredOn(point -> point.sources().size() == 2)
                .hasSizeGreaterThan(100)
                .allMatch(point ->
                        point.metrics().containsKey("mean_ttft") && point.run().date() != null);
    }

    @Test
    void apiGpuCountsAreCorrected() {
        List<Point> points = points("api/2026-06-14/benchmarks.json");
        assertThat(points)
                .filteredOn(point -> point.deployment().topology() instanceof Topology.Aggregated one
                        && one.pool().parallelism().ep() > 1
                        && one.pool().parallelism().tp() == point.deployment().gpus())
                .as("rows stored as TP x EP")
                .hasSize(46);

        assertThat(points)
                .filteredOn(point -> point.deployment().topology() instanceof Topology.Aggregated)
                .allMatch(point -> point.deployment().gpus() <= 8);
        assertThat(points)
                .filteredOn(point -> point.metrics().containsKey("p90_itl"))
                .noneMatch(point -> point.deployment().framework().startsWith("dynamo"));
    }

    @Test
    void publishedAgenticThroughputIsConvertedFromPerRole() {
        Point point = points("transcribed/api_dsv41flash_2026-11-15_excerpt.json").stream()
                .filter(candidate -> Math.abs(candidate.metrics().get("tput_per_gpu") - 992_955.9) < 0.1)
                .findFirst()
                .orElseThrow();

        assertThat(point.deployment().gpus()).isEqualTo(30);
        assertThat(point.metrics().get("output_tput_per_decode_gpu")).isCloseTo(13_510.27, withinPercentage(1e-4));
        assertThat(point.metrics().get("output_tput_per_gpu")).isCloseTo(13_510.27 * 16 / 30, withinPercentage(1e-4));
    }

    @Test
    void nestedRowsGetFlatNamesAndTheirRun() {
        assertThat(points("agentx-nested"))
                .allSatisfy(point -> assertThat(point.metrics())
                        .containsKeys(
                                "median_ttft",
                                "p90_input_tokens",
                                "mean_qps",
                                "duration_seconds",
                                "server_gpu_cache_hit_rate"))
                .extracting(point -> String.join(
                        " ",
                        point.deployment().model(),
                        point.deployment().gpu(),
                        point.deployment().topology().family(),
                        point.run().id()))
                .containsOnly("kimik2.7-code mi355x TP4 29003473063", "kimik2.7-code mi355x TP8 29337493492");
    }

    @Test
    void fullResponseItlIsTheOneShown() {
        assertThat(points("transcribed/kimik3_fp4_b300_vllm_agentic_dspark_conc8.json")
                        .get(0)
                        .metrics())
                .containsEntry("p90_itl", 0.00753)
                .containsEntry("p90_tpot", 0.00657);
    }
}
