package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

/** Comparisons that people have got wrong with these very results. */
class RealResultsTest {
    private static final Benchmark DSR1 = new Benchmark("dsr1", new Workload.FixedLength(8192, 1024));

    @TempDir
    Path temp;

    private ResultStore store(String... paths) {
        ResultStore store = new ResultStore(temp.resolve("results.duckdb"));
        store.ingest(
                Stream.of(paths).map(path -> Corpus.path("results/" + path)).toList(), Labels.NONE, Progress.NONE);
        return store;
    }

    private static Analysis analyse(ResultStore store, Benchmark benchmark, String x, String y) {
        return new Analysis(
                View.of(benchmark).withRuns(Runs.ALL).withAxes(Metrics.byId(x), Metrics.byId(y)),
                store.points(benchmark));
    }

    private static double value(Point point, String metric) {
        return Metrics.byId(metric).of(point).orElseThrow();
    }

    @Test
    void outputOfSplitAndSingleNodeDeploymentsSharesOneDenominator() {
        ResultStore store = store("agg-bmk-fixed/run_20356790608", "api/2026-06-14/benchmarks.json");
        List<Sample> overAll =
                analyse(store, DSR1, "median_tpot", "output_tput_per_gpu").samples();
        Sample cited = overAll.stream()
                .filter(sample -> Math.abs(value(sample.point(), "tput_per_gpu") - 2378.49) < 0.005)
                .findFirst()
                .orElseThrow();

        // The file says 428.68, over the 32 decode GPUs of 52.
        assertThat(cited.point().deployment().topology().family()).isEqualTo("5P1D");
        assertThat(cited.y()).isCloseTo(428.679 * 32 / 52, within(1e-3));
        assertThat(value(cited.point(), "output_tput_per_decode_gpu")).isCloseTo(428.679, within(1e-3));
        assertThat(overAll)
                .filteredOn(sample -> sample.point().deployment().topology() instanceof Topology.Aggregated)
                .isNotEmpty()
                .allMatch(sample -> sample.y() == value(sample.point(), "output_tput_per_decode_gpu"));
        assertThat(overAll)
                .as("output is a ninth of the tokens in every topology")
                .allSatisfy(sample -> assertThat(sample.y() / value(sample.point(), "tput_per_gpu"))
                        .isCloseTo(1 / 9.0, within(0.005)));
    }

    @Test
    void theP99IsPlottedWhereThereIsNoP90AndAChunkedItlIsNotTakenForTpot() throws IOException {
        ResultStore store = new ResultStore(temp.resolve("results.duckdb"));
        String row = Rows.fixed(
                "'hw':'gb200','disagg':true,'prefill_tp':4,'prefill_num_workers':1,'decode_tp':8,'decode_num_workers':4",
                "'mean_itl':0.341,'mean_tpot':0.007,'median_tpot':0.007,'p99_tpot':0.008");
        store.ingest(List.of(Rows.write(temp.resolve("row.json"), row)), Labels.NONE, Progress.NONE);

        assertThat(new Analysis(View.of(DSR1), store.points(DSR1)).samples())
                .extracting(Sample::x)
                .containsExactly(7.0);
        assertThat(analyse(store, DSR1, "p99_intvty", "tput_per_gpu").samples())
                .extracting(Sample::x)
                .containsExactly(125.0);
        assertThat(analyse(store, DSR1, "p90_tpot", "tput_per_gpu").samples()).isEmpty();
        Analysis onItl = analyse(store, DSR1, "mean_itl", "tput_per_gpu");
        assertThat(onItl.fronts()).extracting(front -> front.group().label()).containsExactly("GB200 1P4D");
        assertThat(onItl.samples()).extracting(Sample::x).containsExactly(341.0);
        assertThat(onItl.notices()).anyMatch(notice -> notice.contains("several tokens in 1 of 1 point"));
    }

    @Test
    void underSpeculationTheChartOpensOnTimePerTokenAndWarnsOnItl() {
        ResultStore store = store("fixed-per-job");
        Benchmark benchmark = new Benchmark("kimik2.5", new Workload.FixedLength(1024, 1024));
        Analysis onItl = analyse(store, benchmark, "mean_itl", "tput_per_gpu");

        assertThat(new Analysis(View.of(benchmark), store.points(benchmark))
                        .axes()
                        .x()
                        .id())
                .endsWith("_tpot");
        assertThat(onItl.samples())
                .filteredOn(sample -> sample.point().conc() == 4)
                .singleElement()
                .satisfies(sample -> {
                    assertThat(sample.x()).isCloseTo(48.7, within(0.1));
                    assertThat(value(sample.point(), "mean_tpot")).isCloseTo(17.3, within(0.1));
                });
        assertThat(onItl.notices()).anyMatch(notice -> notice.contains("several tokens"));
    }

    @Test
    void theFirstViewOfTheApiHasOnePrecisionAndLeadsWithEveryGpu() {
        ResultStore store = store("api/2026-06-14/benchmarks.json", "api/2026-06-14/benchmarks-history.json");
        Benchmark benchmark = FirstView.benchmark(store.benchmarks()).orElseThrow();
        List<Point> points = store.points(benchmark);
        Analysis first = new Analysis(View.of(benchmark).withFilters(FirstView.filters(points)), points);

        assertThat(points.stream().map(point -> point.deployment().precision()).distinct())
                .hasSizeGreaterThan(1);
        assertThat(first.samples().stream()
                        .map(sample -> sample.point().deployment().precision())
                        .distinct())
                .hasSize(1);
        assertThat(first.fronts()).hasSizeGreaterThan(FirstView.MAX_FRONTS);
        assertThat(FirstView.ranked(first).stream()
                        .limit(FirstView.MAX_FRONTS)
                        .map(front -> front.group().values().get(Facet.GPU))
                        .distinct())
                .hasSameSizeAs(first.gpuFronts());
    }

    @Test
    void otherTraceDatasetsKeepTheirOwnFrontsEvenUnderOneModelKey() {
        ResultStore store = store("agentx-nested", "transcribed/kimik3_fp4_b300_vllm_agentic_dspark_conc8.json");
        Benchmark kimi = new Benchmark("kimik2.7-code", Workload.AGENTIC);
        Benchmark next = new Benchmark("kimik3", Workload.AGENTIC);
        assertThat(store.benchmarks()).containsOnlyKeys(kimi, next);

        store.correct(store.points(next), new Labels(Map.of("model", kimi.model())));
        Analysis merged = analyse(store, kimi, "p90_itl", "tput_per_gpu");

        assertThat(merged.overallFronts()).hasSize(2);
        assertThat(merged.notices()).anyMatch(notice -> notice.contains("different trace datasets"));
    }

    @Test
    void everyRowOfTheApisLatestCurvesIsPublished() {
        ResultStore store = store("transcribed/api_dsv41flash_2026-11-15_excerpt.json");
        Benchmark benchmark = new Benchmark("dsv41flash", Workload.AGENTIC);

        assertThat(store.points(benchmark, new PointSelection.Published())).hasSize(41);
        assertThat(store.points(benchmark, new PointSelection.PublishedOn(LocalDate.of(2026, 11, 15))))
                .hasSize(41);
    }
}
