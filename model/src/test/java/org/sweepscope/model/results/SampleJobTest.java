package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.TimeSeries;

class SampleJobTest {
    private static final Path RUN = Corpus.project().resolve("sample-results/run_90000000002_2026-09-15");

    private static JsonNode row() throws IOException {
        return Json.mapper()
                .readTree(RUN.resolve("agg_bmk.json").toFile())
                .valueStream()
                .filter(row -> row.path("hw").asText().equals("b300")
                        && row.path("conc").asInt() == 32)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void committedFilesAreTheModelsOutput() throws IOException {
        for (Map.Entry<String, String> file : new SampleJob(row()).files().entrySet()) {
            Path path = RUN.resolve(file.getKey());
            boolean packed = file.getKey().endsWith(".gz");
            byte[] text = file.getValue().getBytes(StandardCharsets.UTF_8);
            if (Boolean.getBoolean("sweepscope.rewriteSample")) {
                Files.createDirectories(path.getParent());
                try (OutputStream out =
                        packed ? new GZIPOutputStream(Files.newOutputStream(path)) : Files.newOutputStream(path)) {
                    out.write(text);
                }
            }
            try (InputStream in =
                    packed ? new GZIPInputStream(Files.newInputStream(path)) : Files.newInputStream(path)) {
                assertThat(in.readAllBytes())
                        .withFailMessage("rewrite %s with -Dsweepscope.rewriteSample=true", path)
                        .isEqualTo(text);
            }
        }
    }

    @Test
    void onePointHasThemAndTheyAgreeWithItsRow(@TempDir Path temp) throws IOException {
        ResultStore store = new ResultStore(temp.resolve("sample.duckdb"));
        store.ingest(List.of(RUN), Labels.NONE, Progress.NONE);
        List<PointDetail> details = store.points(new Benchmark("kimik3", Workload.AGENTIC)).stream()
                .map(store::detail)
                .filter(detail -> !detail.logs().isEmpty() || detail.requests().isPresent())
                .toList();

        assertThat(details).hasSize(1);
        assertThat(details.get(0).series())
                .extracting(TimeSeries::quantity)
                .containsExactlyInAnyOrder(TimeSeries.Quantity.values());
        RequestSummary requests = details.get(0).requests().orElseThrow();
        assertThat(requests.succeeded())
                .isEqualTo(row().path("num_requests_successful").asLong());
        assertThat(requests.percentiles().get(RequestSummary.Measure.TTFT).get(90) / 1000)
                .isCloseTo(row().at("/request_metrics/latency/ttft/p90").asDouble(), withinPercentage(3));
    }
}
