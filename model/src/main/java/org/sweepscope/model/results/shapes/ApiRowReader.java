package org.sweepscope.model.results.shapes;

import java.util.Map;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** Rows of InferenceX's public API, latest or history, of either workload. */
final class ApiRowReader implements RowReader {
    @Override
    public String shape() {
        return "api";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.has("hardware") && row.json().path("metrics").isObject();
    }

    @Override
    public Observation read(JsonRow row, Labels labels) {
        Failures.reject(row);
        JsonRow inner = row.child("metrics");
        Failures.reject(inner);
        Workload workload = workload(row);
        boolean agentic = workload.equals(Workload.AGENTIC);
        Map<String, Double> metrics = FlatMetrics.of(inner);
        GpuLayout layout = GpuLayout.ofApiRow(row);
        if (agentic) {
            Latencies.resolveAgentic(metrics, Latencies.Interactivity.SLOW_TAIL);
        } else {
            Latencies.resolveFixedLength(metrics);
        }
        // Published agentic rows have had both bases, and the oldest disaggregated rows predate the division by role.
        boolean legacy = layout.topology() instanceof Topology.UnknownSplit && !metrics.containsKey(Throughputs.INPUT);
        Throughputs.resolve(
                metrics,
                layout,
                agentic ? Throughputs.Basis.UNKNOWN : legacy ? Throughputs.Basis.ALL_GPUS : Throughputs.Basis.PER_ROLE);
        Failures.rejectUnmeasured(metrics);
        RowLabels names = RowLabels.ofApiRow(row).filledFrom(labels);
        return new Observation(
                names.deployment(row.text("spec_method"), layout, RowLabels.offload(row, inner)),
                workload,
                row.requiredCount("conc"),
                row.textOrNull("recipe_fingerprint"),
                row.child("dataset").textOrNull("hf_dataset_name"),
                RowLabels.image(row),
                run(row),
                true,
                row.flag("synthetic"),
                names.missing(),
                metrics);
    }

    @Override
    public String date(JsonRow row) {
        return row.text("date");
    }

    private static Workload workload(JsonRow row) {
        String type = row.text("benchmark_type");
        if (type.startsWith("agentic")) {
            return Workload.AGENTIC;
        }
        if (!type.isEmpty() && !type.equals("single_turn")) {
            throw new UnusableRowException("benchmark_type '" + type + "' is not known to this version");
        }
        return new Workload.FixedLength(row.requiredCount("isl"), row.requiredCount("osl"));
    }

    /** A row of a dump may know its run's id without a link. */
    private static Run run(JsonRow row) {
        Run run = RunLabels.ofUrl(row.text("run_url"), row.text("date"));
        return run.id() != null ? run : new Run(row.textOrNull("github_run_id"), run.date(), run.url());
    }
}
