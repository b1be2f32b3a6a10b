package org.sweepscope.model.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;

class RoundTripTest {
    @TempDir
    Path folder;

    private ResultStore store(String name, Path source) {
        ResultStore store = new ResultStore(folder.resolve(name));
        store.ingest(List.of(source), Labels.NONE, Progress.NONE);
        return store;
    }

    private static List<Analysis> analyses(ResultStore store) {
        return store.benchmarks().keySet().stream()
                .sorted(FirstView.ORDER)
                .map(benchmark -> new Analysis(
                        View.of(benchmark).withRuns(Runs.ALL).withAxes(Metrics.byId("tput_per_gpu"), null),
                        store.points(benchmark)))
                .toList();
    }

    private static List<Point> points(ResultStore store) {
        return analyses(store).stream()
                .flatMap(analysis -> analysis.samples().stream())
                .map(Sample::point)
                .map(p -> new Point(
                        p.id(),
                        p.deployment(),
                        p.workload(),
                        p.conc(),
                        p.fingerprint(),
                        p.dataset(),
                        p.image(),
                        p.run(),
                        0,
                        p.synthetic(),
                        p.metrics(),
                        List.of()))
                .sorted(Comparator.comparing(Point::id))
                .toList();
    }

    private void assertRoundTrip(Path source, String extension) throws IOException {
        ResultStore original = store("original.duckdb", source);
        List<Point> before = points(original);
        Path exports = Files.createDirectory(folder.resolve("exports"));
        int count = 0;
        for (Analysis analysis : analyses(original)) {
            Table table = PlottedPoints.of(analysis, "credit");
            Files.write(
                    exports.resolve(count++ + extension),
                    extension.equals(".csv") ? Csv.bytes(table) : Parquet.bytes(table));
        }

        ImportReport again = original.ingest(List.of(exports), Labels.NONE, Progress.NONE);

        assertThat(again.skipped()).isEmpty();
        assertThat(again.added()).isZero();
        assertThat(points(original)).isNotEmpty().isEqualTo(before);
        assertThat(points(store("empty.duckdb", exports))).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".parquet"})
    void syntheticPointsComeBackTheSameAndStaySynthetic(String extension) throws IOException {
        assertRoundTrip(Path.of(System.getProperty("sweepscope.project"), "sample-results"), extension);
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".parquet"})
    void oddLabelsAndLayoutsComeBackTheSame(String extension) throws IOException {
        assertRoundTrip(Files.writeString(folder.resolve("odd.json"), """
                {"hw": "昇腾", "infmax_model_prefix": "m", "framework": "=a,b;\\"c", "precision": "@fp4", "isl": 500, "osl": 200,
                 "tp": 8, "ep": 2, "dp_attention": "true", "pp": 2, "dcp_size": 4, "pcp_size": 3, "conc": 4,
                 "tput_per_gpu": 0.1234567890123456, "median_tpot": 1e-7, "=odd (metric)": -2}
                """), extension);
    }

    @ParameterizedTest
    @CsvSource({"api, .csv", "agg-bmk-fixed, .parquet", "agentx-nested, .csv", "transcribed, .parquet"})
    void realPointsComeBackTheSame(String source, String extension) throws IOException {
        assertRoundTrip(Corpus.path("results/" + source), extension);
    }

    @Test
    void aDamagedOrNewerExportIsNamed() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("cut.parquet"), "PAR1"),
                Files.writeString(folder.resolve("new.csv"), "a,b,sweepscope_format\n1,2,2\n"));

        ImportReport report = new ResultStore(folder.resolve("db")).ingest(files, Labels.NONE, Progress.NONE);

        assertThat(report.skipped().toString()).contains("invalid Parquet", "newer Sweepscope");
    }
}
