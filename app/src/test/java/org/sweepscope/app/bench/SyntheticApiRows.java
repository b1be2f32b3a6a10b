package org.sweepscope.app.bench;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Seeded synthetic points with the fields and size of the public API's rows. */
final class SyntheticApiRows {
    /** As many points as the public API gives for its latest results. */
    static final int FEW = 435;

    static final List<String> PRECISIONS = List.of("fp4", "fp8");
    private static final List<String> GPUS = List.of("h200", "b200", "b300", "gb200", "gb300", "mi355x");
    private static final List<String> FRAMEWORKS = List.of("sglang", "vllm");
    static final List<String> MODELS = List.of("dsr1", "gptoss120b", "kimik2.5", "qwen3.5", "glm5");
    private static final int SIZES = 4;
    private static final int CONCURRENCIES = 10;
    private static final Map<String, Double> STATISTICS =
            new TreeMap<>(Map.of("median", 1.0, "mean", 1.02, "p90", 1.1, "p99", 1.3, "p99.9", 1.6, "std", 0.1));

    private final JsonGenerator json;
    private final SplittableRandom random;

    /** Each row has its own seed, so that it is the same in any excerpt. */
    private SyntheticApiRows(JsonGenerator json, int serial) {
        this.json = json;
        random = new SplittableRandom(serial);
    }

    @FunctionalInterface
    private interface Rows {
        void write(SyntheticApiRows rows, int serial) throws IOException;
    }

    /** One run a day sweeps the same 2,400 jobs, of five models in turn. */
    static Path write(Path file, int points) throws IOException {
        return write(file, IntStream.range(0, points), SyntheticApiRows::swept);
    }

    /** {@link #FEW} of those points, all of the first model on H200 with SGLang: one early run, and the newest. */
    static Path writeExcerpt(Path file, int points, int earlyRun) throws IOException {
        int ofCurve = MODELS.size() * SIZES * CONCURRENCIES;
        int ofRun = ofCurve * GPUS.size() * FRAMEWORKS.size();
        int[] curve = IntStream.range(0, points)
                .filter(serial -> serial % ofRun < ofCurve && serial % MODELS.size() == 0)
                .toArray();
        return write(
                file,
                IntStream.concat(
                        IntStream.of(curve).filter(serial -> serial / ofRun == earlyRun),
                        IntStream.of(curve).skip(curve.length - (FEW - SIZES * CONCURRENCIES))),
                SyntheticApiRows::swept);
    }

    /** Points of one model, half in each precision. Each has a recipe of its own, so none replaces another. */
    static Path writeCrowd(Path file, int points) throws IOException {
        return write(file, IntStream.range(0, points), SyntheticApiRows::crowded);
    }

    private static Path write(Path file, IntStream serials, Rows each) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(file.toFile(), JsonEncoding.UTF8)) {
            json.enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER.mappedFeature());
            json.writeStartArray();
            for (int serial : serials.toArray()) {
                json.writeStartObject();
                each.write(new SyntheticApiRows(json, serial), serial);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        return file;
    }

    private void swept(int serial) throws IOException {
        int job = serial / MODELS.size();
        int curve = job / (SIZES * CONCURRENCIES);
        int curves = GPUS.size() * FRAMEWORKS.size();
        json.writeStringField("precision", "fp8");
        row(
                curve / curves,
                MODELS.get(serial % MODELS.size()),
                GPUS.get(curve % GPUS.size()),
                FRAMEWORKS.get(curve / GPUS.size() % FRAMEWORKS.size()),
                1 << (job / CONCURRENCIES % SIZES),
                1 << (job % CONCURRENCIES));
    }

    private void crowded(int serial) throws IOException {
        json.writeStringField("precision", PRECISIONS.get(serial % PRECISIONS.size()));
        json.writeStringField("recipe_fingerprint", "recipe-" + serial);
        row(
                random.nextInt(60),
                MODELS.get(0),
                GPUS.get(random.nextInt(4)),
                FRAMEWORKS.get(random.nextInt(FRAMEWORKS.size())),
                1 << random.nextInt(SIZES),
                (int) Math.pow(2, random.nextDouble(CONCURRENCIES)));
    }

    private void row(int run, String model, String gpu, String framework, int tp, int conc) throws IOException {
        json.writeStringField("hardware", gpu);
        json.writeStringField("framework", framework);
        json.writeStringField("model", model);
        json.writeStringField("spec_method", "none");
        json.writeBooleanField("disagg", false);
        json.writeBooleanField("is_multinode", false);
        for (String role : List.of("prefill", "decode")) {
            json.writeNumberField(role + "_tp", tp);
            json.writeNumberField(role + "_ep", 1);
            json.writeBooleanField(role + "_dp_attention", false);
            json.writeNumberField(role + "_num_workers", 0);
            json.writeNumberField("num_" + role + "_gpu", tp);
        }
        json.writeNumberField("isl", 1024);
        json.writeNumberField("osl", 1024);
        json.writeNumberField("conc", conc);
        json.writeStringField("image", "synthetic/" + framework + ":v0." + run / 30);
        metrics(run, tp, conc);
        json.writeStringField("date", LocalDate.of(2025, 10, 1).plusDays(run).toString());
        json.writeStringField(
                "run_url", "https://github.com/example/synthetic/actions/runs/" + (20_000_000_000L + run));
        json.writeBooleanField("synthetic", true);
    }

    private void metrics(int run, int tp, int conc) throws IOException {
        double tpot = (0.004 + 0.0003 * conc / tp) * random.nextDouble(0.8, 1.2);
        double ttft = (0.1 + 0.01 * conc / tp) * random.nextDouble(0.8, 1.2);
        json.writeObjectFieldStart("metrics");
        for (Map.Entry<String, Double> statistic : STATISTICS.entrySet()) {
            double factor = statistic.getValue();
            json.writeNumberField(statistic.getKey() + "_ttft", ttft * factor);
            json.writeNumberField(statistic.getKey() + "_tpot", tpot * factor);
            json.writeNumberField(statistic.getKey() + "_itl", tpot * factor * 0.99);
            json.writeNumberField(statistic.getKey() + "_e2el", (ttft + 1024 * tpot) * factor);
            json.writeNumberField(statistic.getKey() + "_intvty", 1 / (tpot * factor));
        }
        // Rows with one throughput to nine digits are one point, so the decimals tell the runs and sizes apart.
        double output = (Math.floor(2 * conc / tpot / tp) + (run * 10 + tp) / 10_000.0) / 2;
        json.writeNumberField("input_tput_per_gpu", output);
        json.writeNumberField("output_tput_per_gpu", output);
        json.writeNumberField("tput_per_gpu", 2 * output);
        json.writeEndObject();
    }
}
