package org.sweepscope.app.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;

/** The import of one point with a million requests, and opening it. */
final class RequestsBenchmark implements Benchmark {
    private static final int MANY = 1_000_000;
    private static final int FEW = 200;
    private static final int CHUNKS = 32;
    private static final double MEMORY_LIMIT_MB = 1500;

    @Override
    public String name() {
        return "requests";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path records = write(bench.scratch("many.jsonl"), MANY);
        Path large = bench.scratch("many.duckdb");
        Path plain = bench.scratch("plain.duckdb");
        Bench.Medians imports = bench.alternate(0, 3, () -> ingest(bench, records, large), () -> {
            Files.deleteIfExists(plain);
            return bench.java(IngestBenchmark.ReadJson.class, records, plain);
        });
        Path small = bench.scratch("few.duckdb");
        ingest(bench, write(bench.scratch("few.jsonl"), FEW), small);
        Bench.Medians opening = bench.alternate(3, 11, () -> open(large, MANY), () -> open(small, FEW));
        return List.of(
                Figure.time("`ingest` of 1,000,000 requests", "DuckDB's `read_json`", imports, 4),
                new Figure(
                        "Its peak memory",
                        imports.work().megabytes(),
                        "The limit",
                        MEMORY_LIMIT_MB,
                        Figure.Unit.MEGABYTES,
                        1),
                Figure.time("Opening that point", "A point of 200 requests", opening, 3));
    }

    private static Cost ingest(Bench bench, Path records, Path database) throws IOException, InterruptedException {
        Files.deleteIfExists(database);
        return bench.sweepscope(
                "ingest",
                records,
                "--db",
                database,
                "--label",
                "gpus=8",
                "--label",
                "conc=64",
                "--label",
                "workload=1k1k");
    }

    private static Cost open(Path database, int requests) {
        ResultStore store = new ResultStore(database);
        Point point = store.allPoints(Progress.NONE).iterator().next().get(0);
        return Cost.of(() -> {
            long found = store.detail(point).requests().orElseThrow().succeeded();
            if (found != requests) {
                throw new IllegalStateException("The point has " + found + " of " + requests + " requests.");
            }
        });
    }

    /** Seeded synthetic records, with the keys that AIPerf writes for a streamed run of fixed lengths. */
    private static Path write(Path file, int requests) throws IOException {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < requests; i++) {
                long start = 1_780_000_000_000_000_000L + i * 5_000_000L + random.nextInt(50_000_000);
                double ttft = 50 + 400 * random.nextDouble();
                double itl = 10 + 10 * random.nextDouble();
                double latency = ttft + itl * 999;
                out.write("{\"metadata\":{\"session_num\":" + i
                        + ",\"x_request_id\":\"" + new UUID(random.nextLong(), random.nextLong())
                        + "\",\"x_correlation_id\":\"" + new UUID(random.nextLong(), random.nextLong())
                        + "\",\"turn_index\":0,\"request_start_ns\":" + start
                        + ",\"request_end_ns\":" + (start + (long) (latency * 1e6))
                        + ",\"worker_id\":\"worker_" + i % 32
                        + "\",\"benchmark_phase\":\"profiling\",\"was_cancelled\":false},\"metrics\":{"
                        + String.join(
                                ",",
                                metric("input_sequence_length", 900 + random.nextInt(200), "tokens"),
                                metric("output_sequence_length", 1000, "tokens"),
                                metric("output_token_count", 1000, "tokens"),
                                metric("time_to_first_token", ttft, "ms"),
                                metric("time_to_first_output_token", ttft, "ms"),
                                metric("request_latency", latency, "ms"),
                                metric("inter_token_latency", itl, "ms"),
                                metric("output_token_throughput_per_user", 1000 / itl, "tokens/sec/user"),
                                metric("inter_chunk_latency", gaps(random), "ms"))
                        + "},\"error\":null}\n");
            }
        }
        return file;
    }

    private static String gaps(Random random) {
        return random.ints(CHUNKS, 300_000_000, 600_000_000)
                .mapToObj(nanos -> String.valueOf(nanos / 1e6))
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String metric(String name, Object value, String unit) {
        return "\"" + name + "\":{\"value\":" + value + ",\"unit\":\"" + unit + "\"}";
    }
}
