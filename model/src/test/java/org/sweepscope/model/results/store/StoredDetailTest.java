package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.RequestSummary.Measure;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.detail.TimeSeries;

/** Requests, series, logs and settings, from synthetic job folders to their points. */
class StoredDetailTest {
    private static final long START = Instant.parse("2026-07-09T09:00:00Z").getEpochSecond();
    private static final Labels LABELS = new Labels(Map.of("gpus", "8", "workload", "1k1k", "conc", "8"));

    @TempDir
    Path folder;

    private ResultStore store() {
        return new ResultStore(folder.resolve("results.duckdb"));
    }

    private ImportReport ingest(String path, Labels labels) {
        return store().ingest(List.of(folder.resolve(path)), labels, Progress.NONE);
    }

    private void write(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private List<PointDetail> details() {
        return Rows.allPoints(store()).stream()
                .sorted(Comparator.comparing(Point::conc))
                .map(store()::detail)
                .toList();
    }

    private long count(String table) {
        return new Database(store().file(), Progress.NONE)
                .read(0L, connection -> Sql.number(connection, "SELECT count(*) FROM " + table));
    }

    private static String record(String phase, long second, double ttft) {
        return """
                {"metadata":{"benchmark_phase":"%s","request_start_ns":%d000000000,"request_end_ns":%d000000000},"metrics":{\
                "time_to_first_token":{"unit":"ms","value":%s},"request_latency":{"unit":"ms","value":10000},\
                "http_req_total":{"unit":"ms","value":1},"inter_token_latency":{"unit":"ms","value":9},\
                "input_sequence_length":{"value":1000},"output_sequence_length":{"value":1000}}}
                """.formatted(phase, START + second, START + second + 10, ttft);
    }

    /** One request a second, of which the nth waits n ms. */
    private static String records(int count) {
        return record("warmup", -30, 9000)
                + IntStream.range(0, count)
                        .mapToObj(n -> record("profiling", n, n + 1))
                        .collect(Collectors.joining())
                + """
                {"metadata":{"request_start_ns":%d000000000},"metrics":{},"error":{"code":503,"message":"busy"}}
                """.formatted(START + 7);
    }

    /** In vLLM's form, with no year. {@code seconds} are from the start, and each is also its number of running requests. */
    private static String log(ZoneOffset zone, int... seconds) {
        return IntStream.of(seconds)
                .mapToObj(second ->
                        "INFO %s [loggers.py:1] Engine 000: Avg prompt throughput: 1.0 tokens/s, Avg generation throughput: 1.0 tokens/s, Running: %d reqs, Waiting: 0 reqs, GPU KV cache usage: 50.0%%, Prefix cache hit rate: 0.0%%\n"
                                .formatted(
                                        DateTimeFormatter.ofPattern("MM-dd HH:mm:ss")
                                                .format(Instant.ofEpochSecond(START + second)
                                                        .atOffset(zone)),
                                        Math.abs(second)))
                .collect(Collectors.joining());
    }

    private static String client(int conc, long from, String more) {
        return """
                {"max_concurrency":%d,"completed":2,"duration":100,"total_input_tokens":2000,"total_output_tokens":2000,\
                "mean_ttft_ms":100,"benchmark_start_time_unix":%d,"benchmark_end_time_unix":%d%s}""".formatted(conc, START + from, START + from + 100, more);
    }

    private static List<Double> times(PointDetail detail) {
        return detail.series().stream()
                .filter(series -> series.quantity() == TimeSeries.Quantity.RUNNING)
                .flatMap(series -> series.values().stream())
                .map(TimeSeries.TimedValue::seconds)
                .toList();
    }

    @Test
    void aZippedJobHasOneTimeAxisIsStoredOnceAndGoesWithItsLastImport() throws IOException {
        Map<String, String> files = Map.of(
                "aiperf_artifacts/profile_export.jsonl",
                records(101),
                "server.log",
                "starting\n" + log(ZoneOffset.UTC, -20, 50),
                "vllm_command.txt",
                "vllm serve org/weights --max-num-seqs 64 --api-key secret");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("job.zip")))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                write("job/" + file.getKey(), file.getValue());
                zip.putNextEntry(new ZipEntry(file.getKey()));
                Files.copy(folder.resolve("job/" + file.getKey()), zip);
            }
        }
        ImportReport first = ingest("job.zip", LABELS);
        PointDetail detail = details().get(0);

        assertThat(first.skipped()).isEmpty();
        RequestSummary requests = detail.requests().orElseThrow();
        assertThat(List.of(requests.succeeded(), requests.failed(), requests.warmUp()))
                .containsExactly(101L, 1L, 1L);
        assertThat(requests.percentiles().get(Measure.TTFT))
                .hasSize(101)
                .startsWith(1.0)
                .endsWith(101.0);
        assertThat(requests.shown())
                .hasSize(103)
                .extracting(TimedRequest::error)
                .contains("503 busy");
        assertThat(requests.shown().get(0).startSeconds()).isEqualTo(-30);
        assertThat(detail.measuredSeconds()).hasValue(110);
        assertThat(times(detail)).containsExactly(-20.0, 50.0);
        assertThat(detail.logs().get(0).lineAt()).isEqualTo(Map.of(-20.0, 1, 50.0, 2));
        assertThat(detail.serverSettings()).isEqualTo(Map.of("model", "org/weights", "max-num-seqs", "64"));

        ImportReport second = ingest("job", LABELS);
        assertThat(List.of(count("store.requests"), count("requests"))).containsOnly(103L);
        store().correct(Rows.allPoints(store()), new Labels(Map.of("gpus", "4")));
        store().remove(first.id());
        new Database(store().file(), Progress.NONE).write(connection -> {
            Derivation.run(connection, Progress.NONE);
            return true;
        });
        assertThat(details()).containsExactly(detail);

        store().remove(second.id());
        assertThat(count("(SELECT detail FROM store.requests UNION SELECT detail FROM store.series"
                        + " UNION SELECT detail FROM store.log_lines UNION SELECT detail FROM store.detail_links)"))
                .isZero();
    }

    @Test
    void filesWaitForTheRowThatGivesTheirPoint() throws IOException {
        write("agentic_x_conc8/aiperf_artifacts/profile_export.jsonl", records(5));
        write("agentic_x_conc8/server.log", log(ZoneOffset.UTC, -20, 10));
        write("bmk_agentic_x_conc8/row.json", Rows.fixed("'num_requests_successful':5"));

        assertThat(ingest("agentic_x_conc8", Labels.NONE).skipped())
                .anyMatch(note ->
                        note.source().endsWith("server.log") && note.reason().contains("it is kept"));
        ingest("bmk_agentic_x_conc8", Labels.NONE);

        assertThat(details()).singleElement().satisfies(detail -> {
            assertThat(detail.requests().orElseThrow().succeeded()).isEqualTo(5);
            assertThat(times(detail)).containsExactly(-20.0, 10.0);
        });
    }

    @Test
    void aLogGoesWithThePointsThatWereMeasuredWhileItWasWritten() throws IOException {
        ZoneOffset tokyo = ZoneOffset.ofHours(9);
        write("sweep/c1.json", client(1, 0, ",\"date\":\"20260709-180140\""));
        write("sweep/c2.json", client(2, 200, ",\"date\":\"20260709-180500\""));
        write("sweep/c4.json", client(4, 1000, ",\"date\":\"20260709-181820\""));
        write("sweep/logs/server.log", log(tokyo, 10, 250));
        write("sweep/failed/server.log", log(tokyo, 1010, 1050));
        write("sweep/gpu_metrics.csv", "\0\0 no table");

        ImportReport report = ingest("sweep", LABELS.without(List.of("conc")));

        assertThat(details())
                .extracting(StoredDetailTest::times)
                .containsExactly(List.of(10.0, 250.0), List.of(-190.0, 50.0), List.of());
        assertThat(report.skipped())
                .extracting(note -> folder.relativize(Path.of(note.source())))
                .containsExactlyInAnyOrder(Path.of("sweep/failed/server.log"), Path.of("sweep/gpu_metrics.csv"));
    }

    @Test
    void aClientsListsAreItsRequestsHoweverManyChunksTheyHave() throws IOException {
        write("run.json", client(8, 0, """
                        ,"input_lens":[1000,1000,7],"output_lens":[1001,1001,0],"ttfts":[0.25,0.5,0],\
                        "itls":[[%s],[2,3],[]],"errors":["","","Traceback:\\n  line 1\\nTimeoutError\\n"],\
                        "server_info":{"model_path":"org/weights","chunked_prefill_size":8192,"api_key":"secret"}""".formatted("0.0,".repeat(300_000) + "10")));
        ingest("run.json", LABELS);
        PointDetail detail = details().get(0);

        assertThat(detail.requests().orElseThrow().shown())
                .extracting(TimedRequest::ttft, TimedRequest::itl, TimedRequest::e2el, TimedRequest::error)
                .containsExactly(
                        tuple(250.0, 10.0, 10250.0, null),
                        tuple(500.0, 5.0, 5500.0, null),
                        tuple(Double.NaN, Double.NaN, Double.NaN, "TimeoutError"));
        assertThat(detail.serverSettings()).isEqualTo(Map.of("model", "org/weights", "chunked-prefill-size", "8192"));
    }

    @Test
    void perfAnalyzersLogGivesTheRequestsOfTheSummaryBesideIt() throws IOException {
        write("run/profile_export.json", """
                {"experiments":[{"requests":[{"timestamp":1000000000,"request_inputs":{"payload":"hi"},
                "response_timestamps":[1200000000,1300000000,3000000000],"response_outputs":[{"response":"a"}]}]}]}""");
        write("run/profile_export_genai_perf.json", """
                {"input_config":{"concurrency":8},"request_count":{"avg":1},"request_latency":{"unit":"ms","avg":2000},
                "output_token_throughput":{"avg":500},"input_sequence_length":{"avg":1000},"output_sequence_length":{"avg":1000}}""");
        ingest("run", LABELS);

        assertThat(details().get(0).requests().orElseThrow().shown())
                .containsExactly(new TimedRequest(false, 0, 200, Double.NaN, 2000, Double.NaN, Double.NaN, null));
    }

    @Test
    void manyRequestsAndValuesAreThinnedEvenly() throws IOException {
        write("job/profile_export.jsonl", records(5001));
        write("job/server.log", log(ZoneOffset.UTC, IntStream.range(0, 5001).toArray()));
        ingest("job", LABELS);
        PointDetail detail = details().get(0);
        RequestSummary requests = detail.requests().orElseThrow();

        assertThat(requests.percentiles().get(Measure.TTFT).get(90)).isCloseTo(4501, within(1e-6));
        assertThat(requests.shown())
                .hasSize(1251 + 2)
                .anyMatch(TimedRequest::warmUp)
                .anyMatch(request -> request.error() != null);
        assertThat(times(detail)).hasSize(1667 + 1).startsWith(0.0, 3.0).endsWith(4998.0, 5000.0);
        assertThat(count("series WHERE metric = 'running'")).isEqualTo(5001);
    }

    @Test
    void aNamedFileMayHoldResultsThoughItEndsLikeALog() throws IOException {
        write("bench.out", client(8, 0, ""));

        assertThat(ingest("bench.out", LABELS).added()).isOne();
    }

    @Test
    void aFileOfFormatTwoWithoutTheseTablesGainsThem() throws IOException {
        write("job/run.json", client(8, 0, ""));
        write("job/server.log", log(ZoneOffset.UTC, 10, 50));
        ingest("job/run.json", LABELS);
        new Database(store().file(), Progress.NONE).write(connection -> {
            for (String table : Schema.tables(connection)) {
                if (table.matches("detail.*|request.*|series|log_lines|server_settings")) {
                    Sql.script(connection, "DROP TABLE " + Schema.qualified(table));
                }
            }
            Schema.setMeta(connection, "derivation_version", "4");
            return true;
        });

        assertThat(details()).containsExactly(PointDetail.NONE);
        ingest("job/server.log", Labels.NONE);
        assertThat(times(details().get(0))).containsExactly(10.0, 50.0);
    }

    @Test
    void aPackedLogIsReadUpToItsCutAndAnInvalidExportIsOnlyNoted() throws IOException {
        write("job/run.json", client(8, 0, ""));
        write("job/server_metrics_export.json", "{\n oops");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(log(ZoneOffset.UTC, 10, 50).getBytes(StandardCharsets.UTF_8));
        }
        Files.write(folder.resolve("job/server.log.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() - 4));

        assertThat(ingest("job", LABELS).skipped())
                .singleElement()
                .satisfies(note -> assertThat(note.reason()).startsWith("invalid JSON at line 2: "));
        assertThat(times(details().get(0))).containsExactly(10.0, 50.0);
    }

    @Test
    void aBrokenLineDeepInTheRecordsIsNamed() throws IOException {
        write("records.jsonl", records(2000) + "{\"metadata\": oops}\n" + records(2000));

        assertThat(ingest("records.jsonl", LABELS).skipped().get(0).reason())
                .startsWith("row 2003: invalid JSON at line 2003,");
        assertThat(count("store.requests")).isZero();
    }
}
