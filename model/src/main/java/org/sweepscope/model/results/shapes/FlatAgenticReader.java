package org.sweepscope.model.results.shapes;

import java.util.Map;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.files.JsonRow;

/** AgentX artifact rows of April to June 2026, with every metric at the top level. */
final class FlatAgenticReader extends ArtifactReader {
    @Override
    public String shape() {
        return "agentic-flat";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.text("scenario_type").startsWith("agentic");
    }

    @Override
    Workload workload(JsonRow row) {
        return Workload.AGENTIC;
    }

    @Override
    Map<String, Double> metrics(JsonRow row) {
        Map<String, Double> metrics = FlatMetrics.of(row);
        // Unlike later rows, these count no warm-up among their requests.
        ClientReader.putKnown(
                metrics, Failures.COUNT, row.number("num_requests_total") - row.number("num_requests_successful"));
        Latencies.resolveAgentic(metrics, Latencies.Interactivity.FAST_TAIL);
        return metrics;
    }
}
