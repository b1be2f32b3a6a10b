package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;

/** Sums up the requests of a {@code profile_export.jsonl} as they stream past, in the form of AIPerf's own summary. */
public final class AiperfRecords {
    static final String FULL_RESPONSE = "full_response_inter_token_latency";

    /** Each request's latency over its output tokens. Its inverse is the normalised interactivity. */
    static final String LATENCY_PER_TOKEN = "request_latency_per_output_token";

    /** The requests that the run's own summary counts, where the records are fewer. */
    static final String OF_WHOLE_RUN = "requests_of_whole_run";

    private static final String INPUT = "input_sequence_length";
    private static final String OUTPUT = "output_sequence_length";
    private static final String TTFT = "time_to_first_token";
    private static final String LATENCY = "request_latency";
    private static final String ITL = "inter_token_latency";
    private static final String CHUNKS = "inter_chunk_latency";

    /** All that is read of a record, of its metadata and of its metrics. */
    public static final Set<String> KEYS = Set.of(
            "metadata",
            "metrics",
            "error",
            "benchmark_phase",
            "request_start_ns",
            "request_end_ns",
            "source_trace_id",
            INPUT,
            OUTPUT,
            TTFT,
            LATENCY,
            ITL,
            CHUNKS,
            FULL_RESPONSE);

    private final Map<String, MeasureSamples> samples = new HashMap<>();
    private final RequestColumns columns = new RequestColumns();
    private long firstStart = Long.MAX_VALUE;
    private long lastEnd = Long.MIN_VALUE;
    private long requests;
    private long failed;
    private double inputTokens;
    private double outputTokens;
    private boolean traces;
    private boolean synthetic;
    private boolean fullResponse;

    public static boolean isRecord(JsonRow row) {
        return row.json().path("metadata").has("request_start_ns") && (row.has("metrics") || row.has("error"));
    }

    public void add(JsonRow record) {
        JsonRow metadata = record.child("metadata");
        String phase = metadata.text("benchmark_phase");
        boolean warmUp = !(phase.isEmpty() || phase.equals("profiling"));
        keep(record, warmUp);
        synthetic |= record.flag("synthetic");
        if (warmUp) {
            return;
        }
        if (record.json().hasNonNull("error")) {
            failed++;
            return;
        }
        // Nanoseconds since 1970 do not fit a double.
        long start = metadata.json().path("request_start_ns").asLong();
        long end = metadata.json().path("request_end_ns").asLong();
        JsonRow metrics = record.child("metrics");
        double input = metrics.child(INPUT).number("value");
        double output = metrics.child(OUTPUT).number("value");
        if (start <= 0 || end < start) {
            throw new UnusableRowException("a request has no start or end time");
        }
        requests++;
        firstStart = Math.min(firstStart, start);
        lastEnd = Math.max(lastEnd, end);
        inputTokens += input > 0 ? input : 0;
        outputTokens += output > 0 ? output : 0;
        traces |= metadata.has("source_trace_id");
        sample(INPUT, input);
        sample(OUTPUT, output);
        for (String name : List.of(TTFT, LATENCY, ITL)) {
            sample(name, seconds(metrics, name));
        }
        sample(LATENCY_PER_TOKEN, seconds(metrics, LATENCY) / output);
        fullResponse |= metrics.has(FULL_RESPONSE);
        sample(
                FULL_RESPONSE,
                metrics.has(FULL_RESPONSE)
                        ? seconds(metrics, FULL_RESPONSE)
                        : ((end - start) / 1e9 - seconds(metrics, TTFT)) / (output - 1));
        if (!traces) {
            JsonRow chunks = metrics.child(CHUNKS);
            JsonNode gaps = chunks.json().path("value");
            double perSecond = gaps.isEmpty() ? 1 : AiperfReader.perSecond(chunks);
            gaps.forEach(gap -> sample(CHUNKS, gap.asDouble() / perSecond));
        }
    }

    private void keep(JsonRow record, boolean warmUp) {
        JsonRow metrics = record.child("metrics");
        double start = record.child("metadata").number("request_start_ns");
        columns.add(new TimedRequest(
                warmUp,
                start > 0 ? start / 1e9 : Double.NaN,
                1000 * seconds(metrics, TTFT),
                1000 * seconds(metrics, metrics.has(FULL_RESPONSE) ? FULL_RESPONSE : ITL),
                1000 * seconds(metrics, LATENCY),
                metrics.child(INPUT).number("value"),
                metrics.child(OUTPUT).number("value"),
                record.json().hasNonNull("error") ? error(record) : null));
    }

    private static String error(JsonRow record) {
        JsonRow error = record.child("error");
        String text = Stream.of(error.text("code"), error.text("type"), error.text("message"), record.text("error"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        return text.isEmpty() ? "failed" : text;
    }

    public RequestColumns requests() {
        return columns;
    }

    /** Whether {@link #summary} made the row. */
    public static boolean isSummary(JsonRow row) {
        return row.text("aiperf_version").equals("records");
    }

    private static double seconds(JsonRow metrics, String name) {
        return AiperfReader.seconds(metrics.child(name), "value");
    }

    private void sample(String name, double value) {
        if (value > 0 && Double.isFinite(value)) {
            samples.computeIfAbsent(name, key -> new MeasureSamples(RequestColumns.MAX_REQUESTS))
                    .add(value);
        }
    }

    /** Call it once. {@code beside} is AIPerf's summary in the same folder, which knows the model and concurrency. */
    public JsonRow summary(Optional<JsonRow> beside) {
        ObjectNode summary = JsonNodeFactory.instance.objectNode().put("aiperf_version", "records");
        summary.putObject("request_count").put("avg", requests);
        summary.putObject("error_request_count").put("avg", failed);
        if (synthetic) {
            summary.put("synthetic", true);
        }
        if (requests == 0) {
            return new JsonRow(summary);
        }
        summary.putObject("metadata").put("scenario", traces ? "agentic traces" : "");
        summary.put("start_time", Instant.ofEpochSecond(0, firstStart).toString());
        beside.ifPresent(own -> Stream.of("input_config", "metadata", "start_time")
                .filter(own::has)
                .forEach(key -> summary.set(key, own.json().get(key))));
        beside.map(own -> own.child("request_count").number("avg"))
                .filter(counted -> counted > requests + failed)
                .ifPresent(counted -> summary.put(OF_WHOLE_RUN, counted));
        summary.putObject("benchmark_duration").put("unit", "sec").put("avg", (lastEnd - firstStart) / 1e9);
        summary.putObject("total_isl").put("avg", inputTokens);
        summary.putObject("total_osl").put("avg", outputTokens);
        if (!fullResponse) {
            // It would replace the ITL, which then differed from the one in the artifact of the same benchmark.
            samples.remove(FULL_RESPONSE);
        }
        new TreeMap<>(samples)
                .forEach((name, values) -> values.describe(summary.putObject(name)
                        .put("unit", name.equals(INPUT) || name.equals(OUTPUT) ? "tokens" : "sec")));
        return new JsonRow(summary);
    }
}
