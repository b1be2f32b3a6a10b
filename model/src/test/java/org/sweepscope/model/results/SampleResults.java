package org.sweepscope.model.results;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.results.LatencyModel.Setup;
import org.sweepscope.model.results.LatencyModel.State;
import org.sweepscope.model.results.LatencyModel.Traffic;

/** Writes the synthetic rows of {@code sample-results/}, which match the sample's master file. */
final class SampleResults {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String VLLM = "vllm/vllm-openai:v0.33.0";
    private static final String OLDER_VLLM = "vllm/vllm-openai:v0.32.0";
    private static final String TRT = "nvcr.io/nvidia/ai-dynamo/tensorrtllm-runtime:1.6.0";
    private static final String SGLANG = "lmsysorg/sglang:v0.5.23";

    private record Sweep(
            String gpu, String framework, String image, Traffic traffic, Setup setup, List<Integer> concs) {}

    private final Random noise = new Random(20260901);

    /** The text of each file, by its path under {@code sample-results/}. */
    Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        files.put("run_90000000001_2026-09-01/agg_bmk.json", file(b200(VLLM, 1), gb300(1.3)));
        files.put("run_90000000002_2026-09-15/agg_bmk.json", file(b300(), gb200()));
        files.put("run_90000000003_2026-10-01/agg_bmk.json", file(gb300(1.42), gb300Fixed()));
        // Last, so that the runs above keep the numbers that copies of the first release have.
        files.put("run_89999999998_2026-08-04/agg_bmk.json", file(b200(OLDER_VLLM, 1.35), List.of()));
        files.put("run_89999999999_2026-08-18/agg_bmk.json", file(b200(OLDER_VLLM, 1.35), List.of()));
        return files;
    }

    private static List<Sweep> b200(String image, double speed) {
        return List.of(
                agentic("b200", "dynamo-vllm", image, new Setup(speed, tp(16), null, 40), 1, 2, 4, 8, 16, 32),
                agentic(
                        "b200",
                        "dynamo-vllm",
                        image,
                        new Setup(speed, dep(1, 16), dep(1, 16), 128),
                        32,
                        64,
                        96,
                        128,
                        192));
    }

    private static List<Sweep> b300() {
        return List.of(
                agentic("b300", "dynamo-vllm", VLLM, new Setup(1.2, tp(8), null, 20), 1, 2, 4, 8, 16, 24, 32),
                agentic("b300", "dynamo-vllm", VLLM, new Setup(1.2, dep(2, 8), dep(1, 8), 200), 48, 64, 96, 128, 192));
    }

    private static List<Sweep> gb200() {
        return List.of(
                agentic("gb200", "dynamo-trt", TRT, new Setup(1.3, tep(1, 16), null, 40), 2, 4, 8, 16, 32),
                agentic(
                        "gb200",
                        "dynamo-trt",
                        TRT,
                        new Setup(1.3, dep(2, 16), dep(1, 16), 400),
                        64,
                        128,
                        192,
                        256,
                        384));
    }

    private static List<Sweep> gb300(double speed) {
        return List.of(
                agentic(
                        "gb300",
                        "dynamo-sglang",
                        SGLANG,
                        new Setup(speed, tep(1, 8), tep(1, 8), 64),
                        4,
                        8,
                        16,
                        32,
                        48,
                        64),
                agentic(
                        "gb300",
                        "dynamo-sglang",
                        SGLANG,
                        new Setup(speed, tep(2, 8), tep(1, 16), 200),
                        64,
                        96,
                        128,
                        192),
                agentic(
                        "gb300",
                        "dynamo-sglang",
                        SGLANG,
                        new Setup(speed, tep(3, 8), tep(1, 16), 300),
                        192,
                        256,
                        320,
                        448));
    }

    private static List<Sweep> gb300Fixed() {
        Setup small = new Setup(1.42, tep(1, 8), tep(1, 8), Integer.MAX_VALUE);
        Setup large = new Setup(1.42, tep(3, 8), dep(1, 16), Integer.MAX_VALUE);
        return List.of(
                new Sweep("gb300", "dynamo-sglang", SGLANG, Traffic.FIXED, small, List.of(4, 16, 64, 128)),
                new Sweep("gb300", "dynamo-sglang", SGLANG, Traffic.FIXED, large, List.of(256, 512, 1024)));
    }

    private static Sweep agentic(String gpu, String framework, String image, Setup setup, Integer... concs) {
        return new Sweep(gpu, framework, image, Traffic.AGENTIC, setup, List.of(concs));
    }

    private static Pool tp(int size) {
        return new Pool(1, Parallelism.ofTp(size));
    }

    private static Pool tep(int workers, int size) {
        return new Pool(workers, new Parallelism(size, size, false, 1, 1, 1));
    }

    private static Pool dep(int workers, int size) {
        return new Pool(workers, new Parallelism(size, size, true, 1, 1, 1));
    }

    private String file(List<Sweep> first, List<Sweep> second) throws IOException {
        ArrayNode rows = JSON.createArrayNode();
        for (Sweep sweep : Stream.concat(first.stream(), second.stream()).toList()) {
            for (int conc : sweep.concs()) {
                row(rows.addObject(), sweep, conc);
            }
        }
        DefaultIndenter indenter = new DefaultIndenter(" ", "\n");
        return JSON.writer(new DefaultPrettyPrinter()
                                .withObjectIndenter(indenter)
                                .withArrayIndenter(indenter))
                        .writeValueAsString(rows)
                + "\n";
    }

    private void row(ObjectNode row, Sweep sweep, int conc) {
        Setup setup = sweep.setup();
        boolean agentic = sweep.traffic().equals(Traffic.AGENTIC);
        row.put("synthetic", true)
                .put("hw", sweep.gpu())
                .put("conc", conc)
                .put("image", sweep.image())
                .put("model", "moonshotai/Kimi-K3")
                .put("infmax_model_prefix", "kimik3")
                .put("framework", sweep.framework())
                .put("precision", "fp4")
                .put("spec_decoding", agentic ? "mtp" : "none")
                .put("disagg", setup.decode() != null)
                .put("is_multinode", true);
        role(row, "prefill", setup.prefill(), setup.prefillGpus());
        role(row, "decode", setup.decode(), setup.decodeGpus());
        State exact = LatencyModel.solve(setup, sweep.traffic(), conc);
        State state = new State(exact.rate() * jitter(0.02), exact.ttft() * jitter(0.06), exact.tpot() * jitter(0.015));
        if (agentic) {
            nested(row, state, setup);
            ObjectNode server = row.putObject("server_metrics");
            server.putObject("cache").put("gpu_cache_hit_rate", round(setup.cacheHits(conc)));
            server.putObject("kv_cache").put("gpu_usage_pct", round(setup.cacheUsage(conc)));
        } else {
            fixedLength(row, state, setup);
        }
    }

    private double jitter(double size) {
        return 1 + size * (2 * noise.nextDouble() - 1);
    }

    private static void role(ObjectNode row, String role, Pool pool, int gpus) {
        row.put(role + "_num_workers", pool == null ? 0 : pool.workers())
                .put(role + "_tp", pool == null ? 0 : pool.parallelism().tp())
                .put(role + "_ep", pool == null ? 0 : pool.parallelism().ep())
                .put(
                        role + "_dp_attention",
                        String.valueOf(pool != null && pool.parallelism().dpAttention()))
                .put("num_" + role + "_gpu", gpus);
    }

    private static void nested(ObjectNode row, State state, Setup setup) {
        Traffic traffic = Traffic.AGENTIC;
        long requests = Math.round(state.rate() * 3600);
        row.put("scenario_type", "agentic-coding")
                .put("num_gpus", setup.gpus())
                .put("kv_offloading", "none")
                .put("num_requests_total", requests)
                .put("num_requests_successful", requests);
        ObjectNode metrics = row.putObject("request_metrics");
        ObjectNode latency = metrics.putObject("latency");
        double e2el = state.ttft() + traffic.output() * state.tpot();
        block(latency.putObject("ttft"), 0.6, spread -> state.ttft() * spread);
        block(latency.putObject("e2el"), 0.9, spread -> e2el * spread);
        block(latency.putObject("itl"), 0.12, spread -> state.tpot() * spread);
        block(latency.putObject("tpot"), 0.12, spread -> state.tpot() * spread);
        block(latency.putObject("intvty"), 0.12, spread -> 1 / (state.tpot() * spread));
        double input = state.rate() * traffic.input();
        double output = state.rate() * traffic.output();
        ObjectNode throughput = metrics.putObject("throughput");
        throughput.putObject("input").put("tokens_per_second", round(input));
        throughput.putObject("output").put("tokens_per_second", round(output));
        throughput.putObject("total").put("tokens_per_second", round(input + output));
        throughput
                .put("duration_seconds", 3600)
                .putObject("per_gpu")
                .put("total_tput_tps", round((input + output) / setup.gpus()))
                .put("output_tput_tps", round(output / setup.gpus()))
                .put("input_tput_tps", round(input / setup.gpus()));
    }

    private static void block(ObjectNode block, double sigma, DoubleUnaryOperator value) {
        block.put("mean", round(value.applyAsDouble(1)))
                .put("p50", round(value.applyAsDouble(quantile(0, sigma))))
                .put("p75", round(value.applyAsDouble(quantile(0.6745, sigma))))
                .put("p90", round(value.applyAsDouble(quantile(1.2816, sigma))))
                .put("p95", round(value.applyAsDouble(quantile(1.6449, sigma))));
    }

    private static void fixedLength(ObjectNode row, State state, Setup setup) {
        Traffic traffic = Traffic.FIXED;
        double input = state.rate() * traffic.input();
        double output = state.rate() * traffic.output();
        row.put("isl", 8192)
                .put("osl", 1024)
                .put("tput_per_gpu", round((input + output) / setup.gpus()))
                .put("output_tput_per_gpu", round(output / setup.decodeGpus()))
                .put("input_tput_per_gpu", round(input / setup.prefillGpus()));
        new TreeMap<>(Map.of("median", 0.0, "p90", 1.2816, "p99", 2.3263)).forEach((statistic, z) -> {
            double tpot = state.tpot() * quantile(z, 0.05);
            double ttft = state.ttft() * quantile(z, 0.5);
            row.put(statistic + "_ttft", round(ttft))
                    .put(statistic + "_tpot", round(tpot))
                    .put(statistic + "_intvty", round(1 / tpot))
                    .put(statistic + "_itl", round(10 * tpot)) // The server streams ten tokens to a chunk.
                    .put(statistic + "_e2el", round(ttft + traffic.output() * tpot));
        });
    }

    /** Of a log-normal distribution with mean 1, at {@code z} standard deviations. */
    private static double quantile(double z, double sigma) {
        return StrictMath.exp(z * sigma - sigma * sigma / 2);
    }

    /** A decimal, because Java versions print some doubles differently. */
    private static BigDecimal round(double value) {
        return new BigDecimal(value).setScale(5, RoundingMode.HALF_EVEN);
    }
}
