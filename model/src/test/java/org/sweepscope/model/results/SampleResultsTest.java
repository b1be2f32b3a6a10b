package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;

class SampleResultsTest {
    private static final Path FOLDER = Corpus.project().resolve("sample-results");

    @Test
    void committedFilesAreTheModelsOutput() throws IOException {
        Map<String, String> files = new SampleResults().files();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = FOLDER.resolve(file.getKey());
            if (Boolean.getBoolean("sweepscope.rewriteSample")) {
                AtomicFiles.write(path, file.getValue().getBytes(StandardCharsets.UTF_8));
            }
            assertThat(Files.readString(path))
                    .as("rewrite with -Dsweepscope.rewriteSample=true")
                    .isEqualTo(file.getValue());
        }
        try (Stream<Path> all = Files.walk(FOLDER)) {
            assertThat(all.filter(path -> path.toString().endsWith(".json"))).hasSize(files.size());
        }
    }

    @Test
    void importsCleanlyAsDatedSyntheticRuns(@TempDir Path temp) {
        ResultStore store = new ResultStore(temp.resolve("sample.duckdb"));
        ImportReport report = store.ingest(List.of(FOLDER), Labels.NONE, Progress.NONE);

        assertThat(report.summary()).isEqualTo("Added 90 points; 1 duplicate.");
        assertThat(report.warnings()).isEmpty();
        List<Point> points = store.points(new Benchmark("kimik3", Workload.AGENTIC));
        assertThat(points)
                .hasSize(83)
                .allMatch(Point::synthetic)
                .allMatch(point -> point.metrics().containsKey("p90_itl"));
        assertThat(points.stream()
                        .map(point -> point.run().id() + " " + point.run().date())
                        .distinct())
                .containsExactly(
                        "89999999998 2026-08-04",
                        "89999999999 2026-08-18",
                        "90000000001 2026-09-01",
                        "90000000002 2026-09-15",
                        "90000000003 2026-10-01");
        assertThat(points.stream()
                        .map(point -> point.deployment().topology().family())
                        .distinct())
                .containsExactlyInAnyOrder("TP16", "TP8", "TEP16", "1P1D", "2P1D", "3P1D");
    }
}
