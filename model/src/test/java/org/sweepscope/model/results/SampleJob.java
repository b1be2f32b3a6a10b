package org.sweepscope.model.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.sweepscope.model.results.LatencyModel.Traffic;

/** Writes synthetic requests, a log and GPU metrics for one row of the sample, whose contexts do not fit its KV cache. */
final class SampleJob {
    private static final LocalDateTime START = LocalDateTime.of(2026, 9, 15, 10, 0);
    private static final int SECONDS = 3600;
    private static final int WARM_UP = 120;
    /** The share of its TTFT for which a request waits for room in the cache. */
    private static final double QUEUED = 0.85;

    /** Times are in seconds. */
    private record MadeRequest(double start, double ttft, double itl, long input, long output) {
        double e2el() {
            return ttft + itl * (output - 1);
        }
    }

    private final Random random = new Random(20260915);
    private final List<MadeRequest> requests = new ArrayList<>();
    private final JsonNode row;

    SampleJob(JsonNode row) {
        this.row = row;
        int count = row.path("num_requests_successful").asInt();
        double[] size = random.doubles(count).map(any -> random.nextGaussian()).toArray();
        double[] input = around(Traffic.AGENTIC.input(), 0.2, size);
        double[] ttft = around(mean("ttft"), 0.6, mixed(size, 0.6));
        double[] itl = around(mean("itl"), 0.12, mixed(size, 0));
        double[] output = around(Traffic.AGENTIC.output(), 1, mixed(size, 0.3));
        double gap = (double) SECONDS / count;
        for (int i = (int) (-WARM_UP / gap); i < count; i++) {
            int at = Math.floorMod(i, count);
            MadeRequest made = new MadeRequest(0, ttft[at], itl[at], Math.round(input[at]), Math.round(output[at]) + 1);
            double start = Math.min(gap * (i + (i == 0 ? 0 : random.nextDouble())), SECONDS - made.e2el());
            requests.add(new MadeRequest(start, made.ttft(), made.itl(), made.input(), made.output()));
        }
    }

    /** The text of each file, by its path beside the row's file. */
    Map<String, String> files() {
        return Map.of(
                "aiperf_artifacts/profile_export.jsonl.gz", records(), "server.log", log(), "gpu_metrics.csv", gpus());
    }

    private double mean(String latency) {
        return row.at("/request_metrics/latency/" + latency + "/mean").asDouble();
    }

    /** Normal values that have this correlation with the given ones. */
    private double[] mixed(double[] normal, double correlation) {
        return DoubleStream.of(normal)
                .map(z -> correlation * z + Math.sqrt(1 - correlation * correlation) * random.nextGaussian())
                .toArray();
    }

    /** Log-normal values with exactly this mean. */
    private static double[] around(double mean, double sigma, double[] normal) {
        double[] values =
                DoubleStream.of(normal).map(z -> StrictMath.exp(z * sigma)).toArray();
        double scale = mean / DoubleStream.of(values).average().orElseThrow();
        return DoubleStream.of(values).map(value -> value * scale).toArray();
    }

    private String records() {
        StringBuilder text = new StringBuilder();
        for (MadeRequest request : requests) {
            long start = 1000 * START.toEpochSecond(ZoneOffset.UTC) + Math.round(1000 * request.start());
            long e2el = Math.round(1000 * request.e2el());
            text.append(String.format(
                    Locale.ROOT,
                    """
                    {"synthetic":true,"metadata":{"benchmark_phase":"%s","source_trace_id":"synthetic",\
                    "request_start_ns":%d000000,"request_end_ns":%d000000},"metrics":{\
                    "time_to_first_token":{"value":%d,"unit":"ms"},"inter_token_latency":{"value":%.2f,"unit":"ms"},\
                    "request_latency":{"value":%d,"unit":"ms"},"input_sequence_length":{"value":%d,"unit":"tokens"},\
                    "output_sequence_length":{"value":%d,"unit":"tokens"}}}
                    """,
                    request.start() < 0 ? "warmup" : "profiling",
                    start,
                    start + e2el,
                    Math.round(1000 * request.ttft()),
                    1000 * request.itl(),
                    e2el,
                    request.input(),
                    request.output()));
        }
        return text.toString();
    }

    private String log() {
        StringBuilder text = new StringBuilder("This log is synthetic. No server wrote it.\n");
        for (int second = -WARM_UP; second <= SECONDS; second += 10) {
            double filled = Math.min(1, (second + WARM_UP) / (double) WARM_UP);
            text.append(String.format(
                    Locale.ROOT,
                    "INFO %s [synthetic] Engine 000: Running: %d reqs, Waiting: %d reqs, GPU KV cache usage: %.1f%%,"
                            + " Prefix cache hit rate: %.1f%%\n",
                    time("MM-dd HH:mm:ss", second),
                    running(second),
                    waiting(second),
                    filled * Math.min(100, 93 + 1.5 * (double) waiting(second) + 2 * random.nextDouble()),
                    filled * (45 + 45 * StrictMath.exp(-Math.max(0, second) / 120.0) + 2 * random.nextDouble())));
        }
        return text.toString();
    }

    private String gpus() {
        StringBuilder text = new StringBuilder("timestamp, index, name, power.draw [W], utilization.gpu [%]\n");
        for (int second = -WARM_UP; second <= SECONDS; second += 30) {
            double busy = Math.min(1, running(second) / 14.0);
            for (int gpu = 0; gpu < row.path("num_gpus").asInt(); gpu++) {
                text.append(String.format(
                        Locale.ROOT,
                        "%s, %d, synthetic, %.0f W, %.0f %%\n",
                        time("yyyy/MM/dd HH:mm:ss", second),
                        gpu,
                        200 + 750 * busy + 30 * random.nextDouble(),
                        99 * Math.sqrt(busy)));
            }
        }
        return text.toString();
    }

    private long waiting(int second) {
        return requests.stream()
                .filter(request -> request.start() <= second && second < request.start() + QUEUED * request.ttft())
                .count();
    }

    private long running(int second) {
        return requests.stream()
                .filter(request -> request.start() + QUEUED * request.ttft() <= second
                        && second < request.start() + request.e2el())
                .count();
    }

    private static String time(String pattern, int second) {
        return START.plusSeconds(second).format(DateTimeFormatter.ofPattern(pattern, Locale.ROOT));
    }
}
