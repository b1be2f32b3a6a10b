package org.sweepscope.model.results.shapes;

import java.util.Map;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.files.JsonRow;

/** Fixed-length artifact rows of one node. */
class SingleNodeFixedReader extends ArtifactReader {
    @Override
    public String shape() {
        return "fixed-single-node";
    }

    @Override
    public boolean accepts(JsonRow row) {
        // Other harnesses borrow these keys, and keep metrics of their own in an object.
        return row.has("hw")
                && row.has("isl")
                && (row.has(Throughputs.TOTAL) || !row.json().path("metrics").isObject());
    }

    @Override
    final Workload workload(JsonRow row) {
        return new Workload.FixedLength(row.requiredCount("isl"), row.requiredCount("osl"));
    }

    @Override
    final Map<String, Double> metrics(JsonRow row) {
        Map<String, Double> metrics = FlatMetrics.of(row);
        Latencies.resolveFixedLength(metrics);
        return metrics;
    }
}
