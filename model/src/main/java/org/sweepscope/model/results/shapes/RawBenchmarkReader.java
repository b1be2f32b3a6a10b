package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;

/** What vLLM's and SGLang's benchmark clients and {@code sa-bench} write. Throughput is for the whole deployment. */
public final class RawBenchmarkReader extends ClientReader {
    /** Without a unit, only a statistic is taken for a latency: {@code slo_ttft} is a setting. */
    private static final Pattern LATENCY = Pattern.compile(
            "(mean|median|std|min|max|p\\d[\\d.]*|[^_]+(?=.*_ms))_(ttft|tpot|itl|e2el|e2e_latency)(_ms)?");

    private static final Set<String> NOT_KEPT = Set.of(
            "",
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

    /** The texts that describe the client and its run, and not what was tried. */
    private static final Set<String> NO_REMARKS =
            Set.of("date", "backend", "endpoint_type", "model_id", "tokenizer_id", "request_rate");

    private static final int MAX_REMARK_CHARS = 80;

    /** What the user wrote into the row with {@code --label}, {@code --tag} or {@code --metadata}, but for numbers. */
    public static String remarks(JsonRow row) {
        return row.json()
                .propertyStream()
                .filter(field -> field.getValue().isTextual() && !NO_REMARKS.contains(field.getKey()))
                .filter(field -> Double.isNaN(JsonRow.number(field.getValue())))
                .map(field -> field.getValue().asText())
                .filter(text -> text.length() <= MAX_REMARK_CHARS)
                .collect(Collectors.joining(" "));
    }

    @Override
    public String shape() {
        return "raw-benchmark";
    }

    @Override
    public boolean accepts(JsonRow row) {
        boolean capped = row.has("max_concurrency");
        if (capped
                && row.json().propertyStream().anyMatch(field -> field.getKey().endsWith("_ms"))) {
            return true;
        }
        return (capped || row.has("request_rate"))
                && row.has("completed")
                && row.json()
                        .propertyStream()
                        .anyMatch(field -> LATENCY.matcher(field.getKey()).matches());
    }

    /** Without the arrays of single requests and tokens, which can be thousands of times the rest. */
    @Override
    public String stored(JsonRow row, String text) {
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        row.json().properties().stream()
                .filter(field -> !field.getValue().isArray())
                .forEach(field -> kept.set(field.getKey(), field.getValue()));
        if (row.json().path(StatedServer.INFO).isObject()) {
            kept.set(StatedServer.INFO, StatedServer.arguments(row.json().get(StatedServer.INFO)));
        }
        return kept.toString();
    }

    @Override
    String weights(JsonRow row) {
        return row.text("model_id").isEmpty() ? StatedServer.weights(row) : row.text("model_id");
    }

    /** Whoever compares frameworks with one client notes each with {@code --metadata}. */
    @Override
    Labels stated(JsonRow row) {
        Labels server = StatedServer.labels(row);
        String framework = row.text("framework");
        return framework.isEmpty() ? server : server.over(Labels.ofValid(Map.of("framework", framework)));
    }

    /** A sweep, which numbers its runs, starts one server. Anyone can add a TP with {@code --metadata}. */
    @Override
    boolean describesOneServer(JsonRow row) {
        Labels stated = stated(row);
        return stated.has("tp") && (stated.has("gpus") || row.has("run_number"));
    }

    /** SGLang writes the lengths whatever the dataset. vLLM's rows have them only from a sweep or --metadata. */
    @Override
    Optional<Workload> workload(JsonRow row) {
        String dataset = row.text("dataset_name", "dataset-name");
        int isl = nominalLength(row, "input");
        int osl = nominalLength(row, "output");
        Workload stated = new Workload.FixedLength(isl, osl);
        boolean random = dataset.startsWith("random")
                || (dataset.isEmpty() && !lengths(row).ruleOut(stated));
        return random && isl > 0 && osl > 0 ? Optional.of(stated) : Optional.empty();
    }

    private static int nominalLength(JsonRow row, String side) {
        return (int) firstKnown(Stream.of("random_" + side + "_len", side + "_len")
                .flatMap(key -> Stream.of(key, key.replace('_', '-')))
                .mapToDouble(row::number)
                .toArray());
    }

    @Override
    OfferedLoad load(JsonRow row) {
        int cap = row.count("max_concurrency");
        double rate = row.number("request_rate");
        if (cap == 0 && rate > 0 && Double.isFinite(rate)) {
            return new OfferedLoad.Rate(rate, inFlight(row, latencies(row, perSecond(row))));
        }
        return cap == 0 && (rate > 0 || row.text("request_rate").equalsIgnoreCase("inf"))
                ? new OfferedLoad.Burst(Math.max(row.count("num_prompts"), row.count("completed")))
                : new OfferedLoad.Capped(cap);
    }

    /** By Little's law: the requests finished in a second, times the seconds that one takes. */
    private double inFlight(JsonRow row, Map<String, Double> latencies) {
        ToDoubleFunction<String> typical = metric ->
                latencies.getOrDefault("mean_" + metric, latencies.getOrDefault("median_" + metric, Double.NaN));
        double latency = firstKnown(
                typical.applyAsDouble("e2el"),
                typical.applyAsDouble("ttft")
                        + typical.applyAsDouble("tpot") * (lengths(row).output() - 1));
        return latency * firstKnown(row.number("completed") / duration(row), row.number("request_throughput"));
    }

    /**
     * How many of a latency without {@code _ms} make a second. Some clients write seconds so, and early SGLang wrote
     * milliseconds. Those, read as seconds, would put many times more requests in flight than there can have been.
     */
    private double perSecond(JsonRow row) {
        double possible = row.count("max_concurrency") > 0 ? row.count("max_concurrency") : row.number("completed");
        Map<String, Double> asSeconds = latencies(row, 1);
        boolean tooLong = asSeconds.values().stream().anyMatch(latency -> latency > duration(row));
        return tooLong || inFlight(row, asSeconds) > 10 * possible ? 1000 : 1;
    }

    private static Map<String, Double> latencies(JsonRow row, double perSecond) {
        Map<String, Double> latencies = new HashMap<>();
        FlatMetrics.of(row).forEach((name, value) -> {
            Matcher latency = LATENCY.matcher(name);
            if (latency.matches()) {
                String flat = latency.group(1) + "_" + latency.group(2).replace("e2e_latency", "e2el");
                if (latency.group(3) != null) {
                    latencies.put(flat, value / 1000);
                } else {
                    latencies.putIfAbsent(flat, value / perSecond);
                }
            }
        });
        return latencies;
    }

    private static double duration(JsonRow row) {
        return firstKnown(row.number("duration"), row.number("benchmark_duration"));
    }

    /** {@code side} is input or output. */
    private static double tokens(JsonRow row, String side) {
        return firstKnown(row.number("total_" + side + "_tokens"), row.number("total_" + side));
    }

    @Override
    void rejectFailed(JsonRow row) {
        if (row.number("completed") == 0) {
            throw Failures.failed("no request succeeded");
        }
        if (firstKnown(tokens(row, "output"), row.number("output_throughput")) == 0) {
            throw Failures.noOutput();
        }
    }

    @Override
    public String date(JsonRow row) {
        return row.text("date").replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)-\\d+$", "$1-$2-$3");
    }

    @Override
    RequestLengths lengths(JsonRow row) {
        double requests = row.number("completed");
        return new RequestLengths(tokens(row, "input") / requests, tokens(row, "output") / requests, requests);
    }

    @Override
    Map<String, Double> metrics(JsonRow row, Workload workload, GpuLayout layout) {
        Map<String, Double> metrics = FlatMetrics.of(row);
        metrics.keySet()
                .removeIf(name -> NOT_KEPT.contains(name)
                        || StatedServer.isArgument(name)
                        || LATENCY.matcher(name).matches());
        metrics.putAll(latencies(row, perSecond(row)));
        if (workload.equals(Workload.AGENTIC)) {
            // This client's ITL is the gap between chunks. What agentic results call ITL is its TPOT.
            metrics.keySet().removeIf(Latencies::isItlOrInteractivity);
            Map.copyOf(metrics).forEach((name, value) -> metrics.put(name.replace("_tpot", "_itl"), value));
        }
        double duration = duration(row);
        double output = firstKnown(row.number("output_throughput"), tokens(row, "output") / duration);
        double total = firstKnown(
                row.number("total_token_throughput"),
                (tokens(row, "input") + tokens(row, "output")) / duration,
                row.number("total_throughput"),
                row.number("input_throughput") + output);
        putKnown(metrics, "duration_seconds", duration);
        putKnown(metrics, "total_tput_tps", total);
        putKnown(metrics, "output_tput_tps", output);
        putKnown(metrics, "input_tput_tps", total - output);
        putKnown(metrics, Failures.COUNT, failedRequests(row));
        return metrics;
    }

    private static double failedRequests(JsonRow row) {
        return firstKnown(row.number("num_prompts") - row.number("completed"), row.number("failed"));
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        List<String> doubts = super.doubts(row, labels, observation);
        // SGLang does not write the number of prompts, but with --output-details it has each request's error.
        double failed = firstKnown(failedRequests(row), (double) row.json()
                .path("errors")
                .valueStream()
                .filter(error -> !error.asText("").isEmpty())
                .count());
        Failures.someRequests(failed, row.number("completed")).ifPresent(doubts::add);
        if (!latencies(row, 1).equals(latencies(row, 1000))) {
            doubts.add("its latencies state no unit, and are read as "
                    + (perSecond(row) == 1 ? "seconds" : "milliseconds, since seconds would not fit its duration"));
        }
        return doubts;
    }
}
