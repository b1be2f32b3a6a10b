package org.sweepscope.model.results.detail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.CACHE_HIT_RATE;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.GPU_POWER_W;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.GPU_UTILIZATION;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.KV_CACHE_USAGE;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.RUNNING;
import static org.sweepscope.model.results.detail.TimeSeries.Quantity.WAITING;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.detail.Recording.TimeBasis;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;
import org.sweepscope.model.results.detail.TimeSeries.TimedValue;

/** All input here is synthetic. */
class JobFilesTest {
    private static Recording read(String name, String text) throws IOException {
        return JobFiles.read(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    static List<Double> values(Recording recording, Quantity quantity) {
        return recording.series().stream()
                .filter(series -> series.quantity() == quantity)
                .flatMap(series -> series.values().stream())
                .map(TimedValue::value)
                .toList();
    }

    private static double at(String instant) {
        return (double) Instant.parse(instant).getEpochSecond();
    }

    private static String vllm(String time, int engine, int running, int usage) {
        return ("(APIServer pid=7) INFO %s [loggers.py:1] Engine 00%d: Avg prompt throughput: 1.0 tokens/s, Running: %d reqs,"
                        + " Waiting: 1 reqs, GPU KV cache usage: %d.0%%, Prefix cache hit rate: 50.0%%,"
                        + " External prefix cache hit rate: 9.0%%\n")
                .formatted(time, engine, running, usage);
    }

    private static String decode(String head, int running, String usage) {
        return head + " Decode batch, #running-req: " + running + ", " + usage + ", #queue-req: 1\n";
    }

    private static String prefill(String head, int cached, String more) {
        return head + " Prefill batch, #new-seq: 1, #new-token: 100, #cached-token: " + cached
                + ", token usage: 0.50, #running-req: 2, #queue-req: 7" + more + "\n";
    }

    @Test
    void knowsFilesByTheirNames() {
        assertThat(List.of(
                        "server.log",
                        "server.log.gz",
                        "node3_decode_w0.out",
                        "prefill_node1.log",
                        "vllm_rank0.log",
                        "gpu_metrics.csv",
                        "server_metrics_export.json",
                        "gpu_telemetry_export.jsonl"))
                .allMatch(name -> JobFiles.kindOf(name).isPresent());
        assertThat(List.of("agg_bmk.json", "gpu_metrics_energy_end.csv", "server_metrics_export.csv"))
                .allMatch(name -> JobFiles.kindOf(name).isEmpty());
    }

    @Test
    void anotherLogIsKeptOnlyIfAnEngineReportsInIt() throws IOException {
        assertThat(read("slurm-7.out", vllm("07-09 10:00:00", 0, 3, 1)).log()).isPresent();
        assertThat(read("benchmark.log", "INFO 07-09 10:00:00 Starting\n").log())
                .isEmpty();
    }

    @Test
    void addsUpTheRequestsOfVllmEnginesAndAveragesTheirCaches() throws IOException {
        Recording log = read(
                "server.log",
                vllm("07-09 10:00:00", 0, 3, 100)
                        + vllm("07-09 10:00:00", 1, 4, 50)
                        + vllm("07-09 10:00:10", 0, 1, 50)
                        + vllm("07-09 10:01:00", 0, 2, 25));

        assertThat(values(log, RUNNING)).containsExactly(7.0, 5.0, 2.0);
        assertThat(values(log, WAITING)).containsExactly(2.0, 2.0, 1.0);
        assertThat(values(log, KV_CACHE_USAGE)).containsExactly(0.75, 0.5, 0.25);
        assertThat(values(log, CACHE_HIT_RATE)).containsOnly(0.5);
    }

    @Test
    void readsVllmV0AndDynamosColouredLines() throws IOException {
        Recording old = read("server.log", """
                INFO 01-05 10:00:00 metrics.py:3] Running: 2 reqs, Swapped: 0 reqs, Pending: 5 reqs, GPU KV cache usage: 25.0%, CPU KV cache usage: 0.0%.
                INFO 01-05 10:00:00 metrics.py:4] Prefix cache hit rate: GPU: 75.00%, CPU: 0.00%
                """);
        assertThat(old.series())
                .extracting(series -> series.values().get(0).value())
                .containsExactly(2.0, 5.0, 0.25, 0.75);

        Recording dynamo = read(
                "n1_decode_w0.out",
                "\u001b[2m2026-03-01T10:00:00.5Z\u001b[0m \u001b[32m INFO\u001b[0m loggers.log: Engine 000: Running: 9 reqs\r\n");
        assertThat(dynamo.basis()).isEqualTo(TimeBasis.UTC);
        assertThat(dynamo.series().get(0).values().get(0).seconds()).isEqualTo(at("2026-03-01T10:00:00Z") + 0.5);
        assertThat(dynamo.log().orElseThrow().lines())
                .containsExactly("2026-03-01T10:00:00.5Z  INFO loggers.log: Engine 000: Running: 9 reqs");
    }

    @Test
    void readsALogInUtf16() throws IOException {
        byte[] text =
                vllm("07-09 10:00:00", 0, 3, 1).replace("\n", "\r\n").repeat(2).getBytes(StandardCharsets.UTF_16LE);

        assertThat(values(JobFiles.read("server.log", new ByteArrayInputStream(text)), RUNNING))
                .containsExactly(3.0, 3.0);
    }

    @Test
    void aLogWithoutAYearCrossesNewYear() throws IOException {
        Recording log = read("server.log", vllm("12-31 23:59:55", 0, 1, 1) + vllm("01-01 00:00:05", 0, 2, 1));
        double zero = at("2001-01-01T00:00:00Z");

        assertThat(log.basis()).isEqualTo(TimeBasis.NO_YEAR);
        assertThat(log.series().get(0).values())
                .containsExactly(new TimedValue(zero - 5, 1), new TimedValue(zero + 5, 2));
    }

    @Test
    void followsTheClockOfTheReportsAndShowsALineThatIsCutOff() throws IOException {
        Recording log = read(
                "server.log",
                "Loading 1%\rLoading 100%\n[2026-07-09 12:00:00,1] cache\n[2026-07-09 12:00:01,1] cache\n"
                        + vllm("07-09 10:00:00", 0, 3, 1) + "INFO 07-09 10:00:10 Engine 000: Running: 4 reqs, Wait");

        assertThat(values(log, RUNNING)).containsExactly(3.0);
        assertThat(log.log().orElseThrow().lines()).hasSize(5).startsWith("Loading 100%");
        assertThat(log.log().orElseThrow().lineAt().values()).containsExactly(3);
    }

    @Test
    void addsUpSglangsDpRanksButNotItsPipelineStages() throws IOException {
        String hybrid = "full token usage: 0.25, #swa token: 5, swa token usage: 0.75";
        Recording log = read(
                "server.log",
                decode("[2026-03-01 10:00:00 DP0 PP0 TP0]", 3, "token usage: 0.25")
                        + decode("[2026-03-01 10:00:00 DP0 PP1 TP0]", 3, "token usage: 0.25")
                        + decode("[2026-03-01 10:00:00 DP1 PP0 TP1]", 4, hybrid));

        assertThat(log.basis()).isEqualTo(TimeBasis.NO_ZONE);
        assertThat(values(log, RUNNING)).containsExactly(7.0);
        assertThat(values(log, KV_CACHE_USAGE)).containsExactly(0.5);
    }

    @Test
    void saysWhenRanksCannotBeToldApart() throws IOException {
        Recording log = read(
                "server.log",
                "2026-03-01T10:00:00Z INFO server_args=ServerArgs(tp_size=8, dp_size=8)\n"
                        + decode("2026-03-01T10:00:01Z INFO", 3, "token usage: 0.25"));

        assertThat(log.series()).extracting(TimeSeries::source).containsOnly("server.log (per DP rank)");
    }

    @Test
    void sglangsPrefillLinesGiveTheLoadOnlyWhileNothingDecodes() throws IOException {
        Recording log = read(
                "server.log",
                prefill("[2026-03-01 10:00:00]", 0, "")
                        + decode("[2026-03-01 10:00:01]", 4, "token usage: 0.25")
                        + prefill("[2026-03-01 10:00:02]", 200, "")
                        + prefill("[2026-03-01 10:02:00]", 300, ""));

        assertThat(values(log, WAITING)).containsExactly(1.0, 7.0);
        assertThat(values(log, CACHE_HIT_RATE)).containsExactly(0.0, 0.5, 0.75);
    }

    @Test
    void keepsPrefillAndDecodeWorkersApart() throws IOException {
        Recording log = read(
                "server.log",
                prefill("[2026-03-01 10:00:00 TP0]", 0, ", #prealloc-req: 4, #inflight-req: 1")
                        + decode("[2026-03-01 10:00:00 TP0]", 9, "token usage: 1.00, #prealloc-req: 5"));

        assertThat(log.series())
                .filteredOn(series -> series.quantity() == WAITING)
                .extracting(series -> series.source() + series.values().get(0).value())
                .containsExactly("server.log (prefill)7.0", "server.log (decode)6.0");
    }

    /** The series of a row that has these fields, imported with a gzipped log. */
    private static List<TimeSeries> imported(Path temp, String fields, String log) throws IOException {
        Path job = Files.createDirectory(temp.resolve("job"));
        Files.writeString(job.resolve("result.json"), Rows.fixed(fields));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(job.resolve("server.log.gz")))) {
            out.write(log.getBytes(StandardCharsets.UTF_8));
        }
        ResultStore store = new ResultStore(temp.resolve("results.duckdb"));
        store.ingest(List.of(job), Labels.NONE, Progress.NONE);
        Point point =
                store.points(store.benchmarks().keySet().iterator().next()).get(0);
        return store.detail(point).series();
    }

    @Test
    void theRolesOfOneFileStayApartInTheStore(@TempDir Path temp) throws IOException {
        String log = prefill("[2026-03-01 10:00:00]", 0, ", #inflight-req: 1")
                + decode("[2026-03-01 10:00:00]", 9, "token usage: 1.00");

        assertThat(imported(temp, "'conc':4", log))
                .filteredOn(series -> series.quantity() == KV_CACHE_USAGE)
                .extracting(series -> series.source() + series.values().get(0).value())
                .containsExactly("server.log.gz (decode)1.0", "server.log.gz (prefill)0.5");
    }

    @Test
    void aLogThatIsAnHourOffLinesUpThoughItOverlapsTheWindow(@TempDir Path temp) throws IOException {
        long start = Instant.parse("2026-07-09T10:00:00Z").getEpochSecond();
        String window = "'benchmark_start_time_unix':" + start + ",'benchmark_end_time_unix':" + (start + 3600);
        String log = vllm("07-09 10:50:00", 0, 1, 1) + vllm("07-09 12:00:30", 0, 1, 1);

        assertThat(imported(temp, window, log).get(0).values())
                .extracting(TimedValue::seconds)
                .containsExactly(-600.0, 3630.0);
    }

    @Test
    void averagesTheGpusThatWereUsed() throws IOException {
        Recording nvidia = read("gpu_metrics.csv", """
                timestamp, index, power.draw [W], utilization.gpu [%]
                2026/03/01 10:00:00.100, 0, 600.00 W, 100 %
                2026/03/01 10:00:00.105, 1, 400.00 W, 50 %
                2026/03/01 10:00:00.110, 2, 70.00 W, 0 %
                2026/03/01 10:00:01.100, 0, [N/A], 50 %
                2026/03/01 10:00:02.100, 0, 600.00 W, 1""");

        assertThat(nvidia.basis()).isEqualTo(TimeBasis.NO_ZONE);
        assertThat(values(nvidia, GPU_POWER_W)).containsExactly(500.0);
        assertThat(values(nvidia, GPU_UTILIZATION)).containsExactly(0.75, 0.5);
    }

    @Test
    void readsAmdSmiWithItsBannerAndLists() throws IOException {
        String round = """
                timestamp,gpu,gfx_activity,vcn_activity,socket_power,power_management\r
                %d,0,50,"['N/A', 'N/A']",900,ENABLED\r
                """;
        Recording amd = read(
                "gpu_metrics.csv",
                "'CTRL' + 'C' to stop\n" + round.formatted(1780000000) + round.formatted(1780000001));

        assertThat(amd.basis()).isEqualTo(TimeBasis.UTC);
        assertThat(amd.series().get(0).values())
                .containsExactly(new TimedValue(1780000000, 900), new TimedValue(1780000001, 900));
    }

    @Test
    void readsTelemetryUpToWhereItIsCutOff() throws IOException {
        Recording telemetry = read("gpu_telemetry_export.jsonl", """
                {"timestamp_ns":1000000000,"gpu_uuid":"a","telemetry_data":{"gpu_power_usage":100,"gpu_utilization":50}}
                {"timestamp_ns":1000000001,"gpu_uuid":"b","telemetry_data":{"amd_power":300,"amd_gfx_activity":100}}
                {"timestamp_ns":2000000000,"gpu_uuid":"a","telemetry_data":{"gpu_power_usage":1""");

        assertThat(values(telemetry, GPU_POWER_W)).containsExactly(200.0);
        assertThat(values(telemetry, GPU_UTILIZATION)).containsExactly(0.75);
    }

    @Test
    void readsTheSlicesOfServerMetricsByRole() throws IOException {
        String series = """
                {"endpoint_url":"http://%s/metrics","labels":{"engine_type":"%s"},"timeslices":[{"start_ns":5e9,"avg":%d}]}""";
        Recording export = read("server_metrics_export.json", """
                {"summary":{"metrics":1},"metrics":{"other":{"series":[{"timeslices":[]}]},
                 "sglang:num_running_reqs":{"type":"gauge","series":[%s,%s,%s]}},"input_config":{"cut""".formatted(
                        series.formatted("a", "decode", 3),
                        series.formatted("b", "decode", 4),
                        series.formatted("c", "prefill", 1)));

        assertThat(export.series())
                .containsExactly(
                        new TimeSeries("server_metrics_export.json (decode)", RUNNING, List.of(new TimedValue(5, 7))),
                        new TimeSeries("server_metrics_export.json (prefill)", RUNNING, List.of(new TimedValue(5, 1))));
    }

    @Test
    void takesHitsFromWhatTheCountersGained() throws IOException {
        String scrape = """
                {"endpoint_url":"a","timestamp_ns":%d000000000,"metrics":{"vllm:kv_cache_usage_perc":[{"value":0.5}],\
                "vllm:prefix_cache_hits":[{"value":%d}],"vllm:prefix_cache_queries":[{"value":%d}]}}
                """;
        Recording scrapes =
                read("server_metrics_export.jsonl", scrape.formatted(1, 900, 1000) + scrape.formatted(2, 925, 1100));

        assertThat(values(scrapes, KV_CACHE_USAGE)).containsExactly(0.5, 0.5);
        assertThat(values(scrapes, CACHE_HIT_RATE)).containsExactly(0.25);
        assertThatThrownBy(() -> read("server_metrics_export.json", "{\"metrics\": nonsense }"))
                .isInstanceOf(IOException.class);
    }
}
