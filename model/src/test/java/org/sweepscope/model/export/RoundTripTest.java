package org.sweepscope.model.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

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
                        List.of(),
                        p.correction()))
                .sorted(Comparator.comparing(Point::id))
                .toList();
    }

    private void assertRoundTrip(Path source, String extension) throws IOException {
        ResultStore original = store("original.duckdb", source);
        List<Point> before = points(original);
        Path exports = Files.createDirectory(folder.resolve("exports"));
        int count = 0;
        for (Analysis analysis : analyses(original)) {
            Table table = PlottedPoints.of(analysis, Links.NONE, "credit");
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

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".parquet"})
    void correctedPointsComeBackCorrectedOnceAndSaySo(String extension) throws IOException {
        ResultStore original = store("original.duckdb", Rows.write(folder.resolve("rows.json"), Rows.fixed("'tp':1")));
        original.correct(points(original), new Labels(Map.of("gpus", "8", "gpu", "h200")));
        List<Point> corrected = points(original);
        Analysis analysis = analyses(original).get(0);
        Table table = PlottedPoints.of(analysis, Links.NONE, "credit");
        Path export = Files.write(
                folder.resolve("export" + extension),
                extension.equals(".csv") ? Csv.bytes(table) : Parquet.bytes(table));

        assertThat(corrected.get(0).correction())
                .startsWith("gpu: b200 to h200; ")
                .endsWith("gpus: 1 to 8");
        assertThat(corrected.get(0).metrics()).containsEntry("tput_per_gpu", 900.5 / 8);
        assertThat(analysis.notices()).contains("Labels or GPU counts were corrected after the import in 1 point.");
        assertThat(points(store("original.duckdb", export))).isEqualTo(corrected);
        assertThat(points(store("empty.duckdb", export)))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                .isEqualTo(corrected);
    }

    @Test
    void aParquetFileThatIsDamagedMidwayIsNamed() throws IOException, SQLException {
        Path file = folder.resolve("damaged.parquet");
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("COPY (SELECT md5(range::VARCHAR) AS text FROM range(100000)) TO '" + file
                    + "' (ROW_GROUP_SIZE 10000)");
        }
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length * 8 / 10, bytes.length * 95 / 100, (byte) -1);
        Files.write(file, bytes);

        ImportReport report = new ResultStore(folder.resolve("db")).ingest(List.of(file), Labels.NONE, Progress.NONE);

        assertThat(report.skipped().toString()).contains("invalid Parquet");
    }
}
