package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.files.UnusableRowException;

/** AIPerf's {@code profile_export_aiperf.json}, and the summary that {@link AiperfRecords} makes in its form. */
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
    public boolean accepts(Row row) {
        return row.has("aiperf_version") || row.has("input_config");
    }

    @Override
    String weights(Row row) {
        return row.json().at("/input_config/endpoint/model_names/0").asText("");
    }

    @Override
    Optional<Workload> workload(Row row) {
        Row config = row.child("input_config");
        String scenario = row.child("metadata").text("scenario") + config.text("scenario") + dataset(row);
        if (scenario.contains("agent") || scenario.contains("cc-traces")) {
            return Optional.of(Workload.AGENTIC);
        }
        Row prompt = config.child("input").child("prompt");
        int isl = prompt.child("input_tokens").count("mean");
        int osl = prompt.child("output_tokens").count("mean");
        return isl > 0 && osl > 0 ? Optional.of(new Workload.FixedLength(isl, osl)) : Optional.empty();
    }

    @Override
    int concurrency(Row row) {
        return row.child("input_config").child("loadgen").count("concurrency");
    }

    @Override
    void rejectFailed(Row row) {
        if (!(row.child("request_count").number("avg") > 0) && !row.has("request_latency")) {
            throw Failures.failed("no request succeeded");
        }
    }

    @Override
    public String date(Row row) {
        return row.text("start_time");
    }

    @Override
    @Nullable
    String dataset(Row row) {
        return row.child("metadata").child("dataset").textOrNull("hf_dataset_name");
    }

    @Override
    double[] meanLengths(Row row) {
        return new double[] {
            row.child("input_sequence_length").number("avg"),
            row.child("output_sequence_length").number("avg")
        };
    }

    @Override
    Map<String, Double> metrics(Row row, Workload workload, Layout layout) {
        boolean agentic = workload.equals(Workload.AGENTIC);
        Map<String, Double> metrics = new HashMap<>();
        putTimes(row, "time_to_first_token", "ttft", metrics);
        putTimes(row, "request_latency", "e2el", metrics);
        putTimes(row, "inter_token_latency", "tpot", metrics);
        putTimes(row, agentic ? "inter_token_latency" : "inter_chunk_latency", "itl", metrics);
        putTimes(row, AiperfRecords.FULL_RESPONSE, "full_response_itl", metrics);
        STATISTICS.forEach((theirs, ours) -> {
            putKnown(
                    metrics,
                    ours + "_input_tokens",
                    row.child("input_sequence_length").number(theirs));
            putKnown(
                    metrics,
                    ours + "_output_tokens_actual",
                    row.child("output_sequence_length").number(theirs));
            if (!ours.equals("std")) {
                putKnown(
                        metrics,
                        ours + "_e2e_norm_intvty",
                        1 / seconds(row.child(AiperfRecords.LATENCY_PER_TOKEN), theirs));
            }
        });
        // The file's own total_token_throughput is over a longer time than the one that InferenceX reports.
        double duration = seconds(row.child("benchmark_duration"), "avg");
        double input = row.child("total_isl").number("avg") / duration;
        double output = row.child("total_osl").number("avg") / duration;
        putKnown(metrics, "duration_seconds", duration);
        putKnown(metrics, "num_requests_successful", row.child("request_count").number("avg"));
        putKnown(metrics, "input_tput_tps", input);
        putKnown(metrics, "output_tput_tps", output);
        putKnown(metrics, "total_tput_tps", input + output);
        // To five decimals, as in the artifact made from this file, so that the two are one point.
        putKnown(metrics, Throughputs.TOTAL, Math.rint((input + output) / layout.gpus() * 1e5) / 1e5);
        return metrics;
    }

    private static void putTimes(Row row, String key, String metric, Map<String, Double> metrics) {
        STATISTICS.forEach((theirs, ours) -> putKnown(metrics, ours + "_" + metric, seconds(row.child(key), theirs)));
    }

    /** NaN where the measure has no such value. */
    static double seconds(Row measure, String key) {
        double value = measure.number(key);
        return Double.isNaN(value) ? value : value / perSecond(measure);
    }

    static double perSecond(Row measure) {
        Double perSecond = PER_SECOND.get(measure.text("unit").toLowerCase(Locale.ROOT));
        if (perSecond == null) {
            throw new UnusableRowException("a time has the unit '" + measure.text("unit") + "', which is not known");
        }
        return perSecond;
    }

    @Override
    public List<String> doubts(Row row, Labels labels, Observation observation) {
        List<String> doubts = super.doubts(row, labels, observation);
        if (row.flag("was_cancelled")) {
            doubts.add("the benchmark was cancelled before its end");
        }
        if (row.child("metadata").text("submission_valid").equalsIgnoreCase("false")) {
            doubts.add("AIPerf marks the benchmark as no valid submission");
        }
        return doubts;
    }
}
