package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.Row;

/** What {@code benchmark_serving} and {@code sa-bench} write: latencies in ms, throughput for the whole deployment. */
public final class RawBenchmarkReader extends ClientReader {
    private static final Pattern LATENCY = Pattern.compile("([^_]+)_(ttft|tpot|itl|e2el|e2e_latency)_ms");
    private static final Set<String> NOT_KEPT = Set.of(
            "max_concurrency",
            "best_of",
            "burstiness",
            "benchmark_start_time_unix",
            "benchmark_end_time_unix",
            "random_input_len",
            "random_output_len",
            "duration",
            "output_throughput",
            "total_token_throughput");

    @Override
    public String shape() {
        return "raw-benchmark";
    }

    @Override
    public boolean accepts(Row row) {
        return row.has("max_concurrency")
                && row.json().properties().stream()
                        .anyMatch(field -> field.getKey().endsWith("_ms"));
    }

    /** Without the arrays of single requests and tokens, which can be thousands of times the rest. */
    @Override
    public String stored(Row row, String text) {
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        row.json().properties().stream()
                .filter(field -> !field.getValue().isArray())
                .forEach(field -> kept.set(field.getKey(), field.getValue()));
        return kept.toString();
    }

    @Override
    String weights(Row row) {
        return row.text("model_id");
    }

    @Override
    Optional<Workload> workload(Row row) {
        boolean random = row.text("dataset_name").equals("random");
        return random
                ? Workload.parse(row.text("random_input_len") + "_" + row.text("random_output_len"))
                : Optional.empty();
    }

    @Override
    int concurrency(Row row) {
        return row.count("max_concurrency");
    }

    @Override
    void rejectFailed(Row row) {
        if (row.number("completed") == 0) {
            throw Failures.failed("no request succeeded");
        }
    }

    @Override
    public String date(Row row) {
        return row.text("date").replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)-\\d+$", "$1-$2-$3");
    }

    @Override
    double[] meanLengths(Row row) {
        double requests = row.number("completed");
        return new double[] {row.number("total_input_tokens") / requests, row.number("total_output_tokens") / requests};
    }

    @Override
    Map<String, Double> metrics(Row row, Workload workload, Layout layout) {
        Map<String, Double> metrics = new HashMap<>();
        FlatMetrics.of(row).forEach((name, value) -> {
            Matcher latency = LATENCY.matcher(name);
            if (latency.matches()) {
                metrics.put(latency.group(1) + "_" + latency.group(2).replace("e2e_latency", "e2el"), value / 1000);
            } else if (!NOT_KEPT.contains(name)) {
                metrics.put(name, value);
            }
        });
        if (workload.equals(Workload.AGENTIC)) {
            // This client's ITL is the gap between chunks. What agentic results call ITL is its TPOT.
            metrics.keySet().removeIf(Latencies::isItlOrInteractivity);
            Map.copyOf(metrics).forEach((name, value) -> metrics.put(name.replace("_tpot", "_itl"), value));
        }
        double duration = row.number("duration");
        double total = row.number("total_token_throughput");
        if (Double.isNaN(total)) {
            total = (row.number("total_input_tokens") + row.number("total_output_tokens")) / duration;
        }
        putKnown(metrics, "duration_seconds", duration);
        putKnown(metrics, "total_tput_tps", total);
        putKnown(metrics, "output_tput_tps", row.number("output_throughput"));
        putKnown(metrics, "input_tput_tps", total - row.number("output_throughput"));
        return metrics;
    }

    @Override
    public List<String> doubts(Row row, Labels labels, Observation observation) {
        List<String> doubts = super.doubts(row, labels, observation);
        if (row.number("completed") < row.number("num_prompts")) {
            doubts.add("only " + row.text("completed") + " of " + row.text("num_prompts") + " requests completed");
        }
        return doubts;
    }
}
