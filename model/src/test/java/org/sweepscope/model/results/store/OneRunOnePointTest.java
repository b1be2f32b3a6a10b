package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

/** Which files are one point, and which stay apart. */
class OneRunOnePointTest {
    private static final Map<String, String> LABELS = Map.of("gpu", "h100", "gpus", "8");

    @TempDir
    Path temp;

    private ResultStore store;

    @BeforeEach
    void open() {
        store = new ResultStore(temp.resolve("results.duckdb"));
    }

    /** 7,200 tokens a second, where it lasts 100 seconds. */
    static String summary(int conc, double seconds) {
        return """
                {"aiperf_version":"0.8.0","request_count":{"avg":40},"benchmark_duration":{"unit":"sec","avg":%s},
                "total_isl":{"avg":700000},"total_osl":{"avg":20000},"time_to_first_token":{"unit":"ms","p99":700},
                "inter_token_latency":{"unit":"ms","p90":21},
                "input_config":{"loadgen":{"concurrency":%d}},"metadata":{"scenario":"agentx"}}""".formatted(seconds, conc);
    }

    private Path write(String file, String... rows) throws IOException {
        return Rows.write(temp.resolve("in").resolve(file), rows);
    }

    private ImportReport ingest(Map<String, String> labels, Path... paths) {
        return store.ingest(List.of(paths), new Labels(labels), Progress.NONE);
    }

    private Stream<String> variants() {
        return Rows.allPoints(store).stream().map(point -> point.deployment().variant());
    }

    @Test
    void aSummaryWithoutLabelsJoinsTheRowOfItsJobWhoseValuesWin() throws IOException {
        write("agentic_a/aiperf_artifacts/profile_export_aiperf.json", summary(8, 101));
        write("bmk_agentic_a/a.json", Rows.flat("'num_requests_successful':40"));

        ImportReport report = ingest(Map.of(), temp.resolve("in"));

        assertThat(report.skipped()).isEmpty();
        assertThat(report.added()).isOne();
        store.correct(Rows.allPoints(store), new Labels(Map.of("gpus", "16")));
        assertThat(Rows.allPoints(store))
                .singleElement()
                .satisfies(point -> assertThat(point.metrics())
                        .containsEntry("tput_per_gpu", 450.25)
                        .containsEntry("p90_itl", 0.02)
                        .containsEntry("p99_ttft", 0.7));
    }

    @Test
    void ofTwoRunsInOneFolderOnlyTheRowsOwnJoinsItUntilTheRowIsRemoved() throws IOException {
        ingest(LABELS, write("job/1.json", summary(8, 101)), write("job/2.json", summary(8, 108)));
        ImportReport row = ingest(Map.of(), write("job/row.json", Rows.flat("'num_requests_successful':40")));

        assertThat(row.added()).isZero();
        assertThat(Rows.allPoints(store))
                .extracting(point -> point.metrics().get("tput_per_gpu"))
                .containsExactly(900.5, 833.33333);
        store.remove(row.id());
        assertThat(Rows.allPoints(store))
                .extracting(point -> point.metrics().get("tput_per_gpu"))
                .containsExactly(891.08911, 833.33333);
    }

    @Test
    void aRoundedExportAddsNothingAlsoAfterACorrection() throws IOException {
        ingest(Map.of(), write("row.json", Rows.flat("'tput_per_gpu':900.5123456789")));
        String copy = """
                {"%s":1,"model":"dsr1","gpu":"b200","framework":"vllm","precision":"fp4","spec":"none","offload":"none",
                "layout":"TP8","gpus":8,"workload":"agentic","conc":8,"synthetic":false,"tput_per_gpu (tok/s)":900.51}""".formatted(VersionedFile.EXPORTED_TABLE.key());

        ImportReport report = ingest(Map.of(), write("chart.json", copy));
        store.correct(Rows.allPoints(store), new Labels(Map.of("gpu", "b300")));

        assertThat(List.of(report.added(), report.duplicates())).containsExactly(0L, 1L);
        assertThat(Rows.allPoints(store))
                .extracting(point -> point.metrics().get("tput_per_gpu"))
                .containsExactly(900.5123456789);
    }

    @Test
    void armsGetTheirVariantsAndFrontsWhenTheSecondArrivesAndLoseThemWithIt() throws IOException {
        ingest(
                LABELS,
                write("demo-base/conc8/s.json", summary(8, 100)),
                write("demo-base/conc4/s.json", summary(4, 200)));
        assertThat(variants()).containsExactly("", "");

        ImportReport second = ingest(LABELS, write("demo-router/conc8/s.json", summary(8, 90)));
        List<Point> points = Rows.allPoints(store);
        assertThat(variants()).containsExactly("base", "base", "router");
        assertThat(new Analysis(View.of(store.benchmarks().keySet().iterator().next()), points).fronts())
                .extracting(front -> front.group().label())
                .containsExactly("H100 TP8 base", "H100 TP8 router");

        store.correct(points.subList(2, 3), new Labels(Map.of("variant", "kv")));
        store.correct(points.subList(1, 2), new Labels(Map.of("variant", "none")));
        assertThat(variants()).containsExactly("base", "", "kv");
        store.remove(second.id());
        assertThat(variants()).containsExactly("", "");
    }

    @Test
    void aDateOrARepeatNumberMakesARerunAndALabelAVariant() throws IOException {
        ingest(
                LABELS,
                write("a_2026-01-02/trial_1/s.json", summary(8, 100)),
                write("a_20260103-101500/trial_2/s.json", summary(8, 90)));
        ingest(Map.of("variant", "patched"), write("row.json", Rows.flat()));

        assertThat(variants()).containsExactlyInAnyOrder("", "", "patched");
    }

    @Test
    void aPointHasItsRunsDateForAsLongAsAnotherPointKnowsIt() throws IOException {
        ingest(Map.of("run", "123"), write("row.json", Rows.fixed("'conc':2")));
        ImportReport dated = ingest(Map.of(), write("api.json", Rows.api("")));

        assertThat(Rows.allPoints(store).get(0).run().date()).isEqualTo(LocalDate.of(2026, 5, 4));
        store.remove(dated.id());
        assertThat(Rows.allPoints(store).get(0).run().date()).isNull();
    }

    @Test
    void theLogOfAnotherDatabaseIsRefused() throws Exception {
        Path rows = write("row.json", Rows.fixed());
        ingest(Map.of(), rows);
        Path other = temp.resolve("other.duckdb");
        new ResultStore(other).ingest(List.of(rows), Labels.NONE, Progress.NONE);
        Path log = Path.of(store.file() + ".wal");
        try (Connection connection = new DatabaseFile(other).open(false, Progress.NONE)) {
            WriteMarks.add(connection);
            Files.copy(Path.of(other + ".wal"), log);
        }
        byte[] before = Files.readAllBytes(store.file());

        assertThatThrownBy(() -> ingest(Map.of(), rows)).hasMessageContaining("log of another database");
        assertThat(store.file()).hasBinaryContent(before);
        Files.delete(log);
        assertThat(Rows.allPoints(store)).hasSize(1);
    }
}
