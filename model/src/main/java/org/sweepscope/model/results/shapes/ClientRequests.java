package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.files.Row;

/** The lists of single requests that benchmark clients write beside their statistics. */
public final class ClientRequests {
    private ClientRequests() {}

    /** Those of vLLM's and SGLang's clients, if the row has such lists. There are none in it if they were too long to read. */
    public static Optional<RequestColumns> inRow(Row row) {
        JsonNode json = row.json();
        JsonNode ttfts = json.path("ttfts");
        if (!ttfts.isArray()) {
            return Optional.empty();
        }
        RequestColumns requests = new RequestColumns();
        for (int i = 0; i < ttfts.size(); i++) {
            double output = Row.number(json.path("output_lens").path(i));
            String error = json.path("errors").path(i).asText("").strip();
            boolean failed = !error.isEmpty() || (output == 0 && Row.number(ttfts.path(i)) == 0);
            JsonNode gaps = json.path("itls").path(i);
            double ttft = failed ? Double.NaN : 1000 * Row.number(ttfts.path(i));
            double decoding = failed || !gaps.isArray()
                    ? Double.NaN
                    : 1000 * gaps.valueStream().mapToDouble(Row::number).sum();
            requests.add(new TimedRequest(
                    false,
                    Row.number(json.path("start_times").path(i)),
                    ttft,
                    output > 1 && decoding > 0 ? decoding / (output - 1) : Double.NaN,
                    ttft + decoding,
                    Row.number(json.path("input_lens").path(i)),
                    output,
                    failed ? cause(error) : null));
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
