package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.files.JsonRow;

/** The lists of single requests that benchmark clients write beside their statistics. */
public final class ClientRequests {
    private ClientRequests() {}

    /** Those of vLLM's and SGLang's clients, if the row has such lists. There are none in it if they were too long to read. */
    public static Optional<RequestColumns> inRow(JsonRow row) {
        JsonNode json = row.json();
        JsonNode ttfts = json.path("ttfts");
        if (!ttfts.isArray()) {
            return Optional.empty();
        }
        RequestColumns requests = new RequestColumns();
        for (int i = 0; i < ttfts.size(); i++) {
            double output = JsonRow.number(json.path("output_lens").path(i));
            String error = json.path("errors").path(i).asText("").strip();
            boolean failed = !error.isEmpty() || (output == 0 && JsonRow.number(ttfts.path(i)) == 0);
            double ttft = failed ? Double.NaN : 1000 * JsonRow.number(ttfts.path(i));
            // The gaps between a request's chunks were added up as they were read.
            double decoding = failed
                    ? Double.NaN
                    : 1000 * JsonRow.number(json.path("itls").path(i));
            requests.add(new TimedRequest(
                    false,
                    JsonRow.number(json.path("start_times").path(i)),
                    ttft,
                    output > 1 && decoding > 0 ? decoding / (output - 1) : Double.NaN,
                    ttft + decoding,
                    JsonRow.number(json.path("input_lens").path(i)),
                    output,
                    failed ? cause(error) : null));
        }
        return Optional.of(requests);
    }

    /** Those in the log of Perf Analyzer, which GenAI-Perf runs. It counts no tokens, so lengths and ITL stay unknown. */
    public static Optional<RequestColumns> inLog(JsonRow row) {
        JsonNode experiments = row.json().path("experiments");
        if (experiments.size() != 1
                || !experiments.path(0).path("requests").path(0).has("response_timestamps")) {
            return Optional.empty();
        }
        RequestColumns requests = new RequestColumns();
        for (JsonNode request : experiments.path(0).path("requests")) {
            long start = request.path("timestamp").asLong();
            JsonNode responses = request.path("response_timestamps");
            boolean failed = responses.isEmpty();
            requests.add(new TimedRequest(
                    false,
                    start / 1e9,
                    failed ? Double.NaN : (responses.path(0).asLong() - start) / 1e6,
                    Double.NaN,
                    failed ? Double.NaN : (responses.path(responses.size() - 1).asLong() - start) / 1e6,
                    Double.NaN,
                    Double.NaN,
                    failed ? cause("") : null));
        }
        return Optional.of(requests);
    }

    /** The last line of a Python traceback names the error. */
    private static String cause(String error) {
        return error.isEmpty()
                ? "no response"
                : error.startsWith("Traceback") ? error.substring(error.lastIndexOf('\n') + 1) : error;
    }
}
