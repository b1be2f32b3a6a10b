package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;

/** The JSON summary of AIPerf and of GenAI-Perf, and the rows in its form that are made of their records and CSV. */
final class AiperfReader extends ClientReader {
    /** AIPerf's name of each statistic, and ours. */
    private static final Map<String, String> STATISTICS = Map.of(
            "avg", "mean", "p50", "median", "p75", "p75", "p90", "p90", "p95", "p95", "p99", "p99", "std", "std");

    private static final Map<String, Double> PER_SECOND =
            Map.of("sec", 1.0, "s", 1.0, "seconds", 1.0, "ms", 1e3, "us", 1e6, "ns", 1e9);

    @Override
    public String shape() {
        return "aiperf";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return (row.has("aiperf_version") || row.has("input_config"))
                && Stream.of(
                                "request_count",
                                "request_latency",
                                "request_throughput",
                                "error_request_count",
                                "error_summary")
                        .anyMatch(measures(row)::has)
                && Companions.ofRow(row).isEmpty();
    }

    /** AIPerf 0.1 has them under one key. */
    private static JsonRow measures(JsonRow row) {
        return row.json().path("records").isObject() ? row.child("records") : row;
    }

    /** {@code side} is input or output. Early GenAI-Perf and early AIPerf have other names for it. */
    private static JsonRow length(JsonRow row, String side) {
        return measures(row)
                .child(firstKey(row, side + "_sequence_length", "num_" + side + "_token", side.charAt(0) + "sl"));
    }

    private static String firstKey(JsonRow row, String... names) {
        return Stream.of(names).filter(measures(row)::has).findFirst().orElse(names[0]);
    }

    private static double mean(JsonRow row, String measure) {
        return measures(row).child(measure).number("avg");
    }

    @Override
    String weights(JsonRow row) {
        return AiperfConfig.of(row).model();
    }

    @Override
    Optional<Workload> workload(JsonRow row) {
        AiperfConfig config = AiperfConfig.of(row);
        String scenario = row.child("metadata").text("scenario") + dataset(row);
        return config.replaysAgents() || scenario.contains("agent") || scenario.contains("cc-traces")
                ? Optional.of(Workload.AGENTIC)
                : config.lengths();
    }

    @Override
    OfferedLoad load(JsonRow row) {
        AiperfConfig config = AiperfConfig.of(row);
        if (config.concurrency() > 0 || config.rate() == 0) {
            return new OfferedLoad.Capped(config.concurrency());
        }
        double perSecond = firstKnown(mean(row, "request_count") / duration(row), mean(row, "request_throughput"));
        return new OfferedLoad.Rate(
                config.rate(), perSecond * seconds(measures(row).child("request_latency"), "avg"));
    }

    private static double duration(JsonRow row) {
        return seconds(measures(row).child("benchmark_duration"), "avg");
    }

    @Override
    void rejectFailed(JsonRow row) {
        if (row.has(AiperfRecords.OF_WHOLE_RUN)) {
            throw new UnusableRowException(String.format(
                    Locale.ROOT,
                    "it holds only %,.0f of the %,.0f requests that the summary beside it counts, so only the summary"
                            + " gives a point",
                    mean(row, "request_count"),
                    row.number(AiperfRecords.OF_WHOLE_RUN)));
        }
        if (!(mean(row, "request_count") > 0) && !measures(row).has("request_latency")) {
            throw Failures.failed("no request succeeded");
        }
        if (firstKnown(mean(row, "total_osl"), mean(row, "output_token_throughput")) == 0) {
            throw Failures.noOutput();
        }
    }

    @Override
    public String date(JsonRow row) {
        return row.text("start_time");
    }

    @Override
    @Nullable
    String dataset(JsonRow row) {
        return row.child("metadata").child("dataset").textOrNull("hf_dataset_name");
    }

    @Override
    RequestLengths lengths(JsonRow row) {
        return new RequestLengths(
                length(row, "input").number("avg"), length(row, "output").number("avg"), mean(row, "request_count"));
    }

    @Override
    Map<String, Double> metrics(JsonRow summary, Workload workload, GpuLayout layout) {
        JsonRow row = measures(summary);
        boolean agentic = workload.equals(Workload.AGENTIC);
        Map<String, Double> metrics = new HashMap<>();
        putTimes(row, firstKey(summary, "time_to_first_token", "ttft"), "ttft", metrics);
        putTimes(row, "request_latency", "e2el", metrics);
        putTimes(row, "inter_token_latency", "tpot", metrics);
        putTimes(row, agentic ? "inter_token_latency" : "inter_chunk_latency", "itl", metrics);
        putTimes(row, AiperfRecords.FULL_RESPONSE, "full_response_itl", metrics);
        STATISTICS.forEach((theirs, ours) -> {
            putKnown(metrics, ours + "_input_tokens", length(row, "input").number(theirs));
            putKnown(
                    metrics,
                    ours + "_output_tokens_actual",
                    length(row, "output").number(theirs));
            if (!ours.equals("std")) {
                putKnown(
                        metrics,
                        ours + "_e2e_norm_intvty",
                        1 / seconds(row.child(AiperfRecords.LATENCY_PER_TOKEN), theirs));
            }
        });
        // The file's own total_token_throughput is over a longer time than the one that InferenceX reports.
        // GenAI-Perf has no totals and no input throughput. The ratio of the lengths gives the latter exactly.
        double duration = duration(row);
        RequestLengths lengths = lengths(row);
        double output = firstKnown(mean(row, "total_osl") / duration, mean(row, "output_token_throughput"));
        double input = firstKnown(mean(row, "total_isl") / duration, output * lengths.input() / lengths.output());
        putKnown(metrics, "duration_seconds", duration);
        putKnown(metrics, "num_requests_successful", row.child("request_count").number("avg"));
        putKnown(metrics, Failures.COUNT, failedRequests(row));
        putKnown(metrics, "input_tput_tps", input);
        putKnown(metrics, "output_tput_tps", output);
        putKnown(metrics, "total_tput_tps", input + output);
        // To five decimals, as in the artifact made from this file, so that the two are one point.
        putKnown(metrics, Throughputs.TOTAL, Math.rint((input + output) / layout.gpus() * 1e5) / 1e5);
        return metrics;
    }

    private static double failedRequests(JsonRow row) {
        return firstKnown(
                mean(row, "error_request_count"),
                row.json()
                        .path("error_summary")
                        .valueStream()
                        .mapToDouble(error -> error.path("count").asDouble())
                        .sum());
    }

    private static void putTimes(JsonRow row, String key, String metric, Map<String, Double> metrics) {
        STATISTICS.forEach((theirs, ours) -> putKnown(metrics, ours + "_" + metric, seconds(row.child(key), theirs)));
    }

    /** NaN where the measure has no such value. */
    static double seconds(JsonRow measure, String key) {
        double value = measure.number(key);
        return Double.isNaN(value) ? value : value / perSecond(measure);
    }

    static double perSecond(JsonRow measure) {
        Double perSecond = PER_SECOND.get(measure.text("unit").toLowerCase(Locale.ROOT));
        if (perSecond == null) {
            throw new UnusableRowException("a time has the unit '" + measure.text("unit") + "', which is not known");
        }
        return perSecond;
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        List<String> doubts = super.doubts(row, labels, observation);
        Failures.someRequests(failedRequests(row), mean(row, "request_count")).ifPresent(doubts::add);
        if (row.flag("was_cancelled")) {
            doubts.add("the benchmark was cancelled before its end");
        }
        if (row.child("metadata").text("submission_valid").equalsIgnoreCase("false")) {
            doubts.add("AIPerf marks the benchmark as no valid submission");
        }
        return doubts;
    }
}
