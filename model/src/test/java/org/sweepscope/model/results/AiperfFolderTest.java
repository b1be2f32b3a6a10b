package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;

/** The files that AIPerf leaves of one run, imported together. */
class AiperfFolderTest {
    private static final String SUMMARY = """
            {"aiperf_version":"0.10.0","request_count":{"avg":40},"benchmark_duration":{"unit":"sec","avg":100},
            "request_latency":{"unit":"ms","avg":5000},"total_isl":{"avg":70000},"total_osl":{"avg":20000},
            "input_config":{"phases":[{"name":"profiling",%s}]}}""";

    @TempDir
    Path run;

    @TempDir
    Path home;

    private ResultStore store() {
        return new ResultStore(home.resolve("results.duckdb"));
    }

    private ImportReport ingest() {
        return store().ingest(List.of(run), new Labels(Map.of("gpus", "1", "workload", "2048_512")), Progress.NONE);
    }

    @Test
    void recordsThatWereCutShortGiveNoPointOfTheirOwn() throws IOException {
        Files.writeString(run.resolve("profile_export_aiperf.json"), SUMMARY.formatted("\"concurrency\":2"));
        Files.writeString(run.resolve("profile_export.jsonl"), """
                {"metadata":{"request_start_ns":1000000000,"request_end_ns":6000000000},"metrics":{\
                "request_latency":{"unit":"ms","value":5000},"input_sequence_length":{"value":1750},\
                "output_sequence_length":{"value":500}}}
                """);

        assertThat(ingest().skipped())
                .singleElement()
                .satisfies(note -> assertThat(note.reason()).contains("only 1 of the 40 requests"));
        assertThat(Rows.allPoints(store()))
                .extracting(point -> point.metrics().get("tput_per_gpu"))
                .containsExactly(900.0);
    }

    @Test
    void theCsvOfARunAtARateJoinsItsSummary() throws IOException {
        Files.writeString(run.resolve("profile_export_aiperf.json"), SUMMARY.formatted("\"rate\":0.4"));
        Files.writeString(run.resolve("profile_export_aiperf.csv"), """
                Metric,avg,p99
                Request Latency (ms),5000.00,7000.00

                Metric,Value
                Benchmark Duration (sec),100.00
                Request Count,40.00
                Total Input Sequence Length (tokens),70000.00
                Total Output Sequence Length (tokens),20000.00
                """);

        assertThat(ingest().skipped()).isEmpty();
        assertThat(Rows.allPoints(store())).singleElement().satisfies(point -> {
            assertThat(point.conc()).isEqualTo(2);
            assertThat(point.metrics()).containsEntry("p99_e2el", 7.0);
        });
    }

    @Test
    void theFirstAiperfsShortNamesAreRead() throws IOException {
        Files.writeString(run.resolve("profile_export_aiperf.json"), """
                {"input_config":{"loadgen":{"concurrency":2}},"records":{"ttft":{"unit":"ms","avg":250},
                "request_latency":{"unit":"ms","avg":5000},"isl":{"avg":2048},"osl":{"avg":512},
                "output_token_throughput":{"avg":200}}}""");
        ingest();

        assertThat(Rows.allPoints(store()).get(0).metrics())
                .containsEntry("mean_ttft", 0.25)
                .containsEntry("tput_per_gpu", 1000.0);
    }
}
