package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.labels.LabelledLayout;
import org.sweepscope.model.results.labels.MissingLabels;

/** The lines of srt-slurm's {@code benchmark-rollup.csv}. */
final class RollupReader extends ClientReader {
    private static final String TOTAL = "total token throughput";
    private static final String ALLOCATED = "total gpu count";
    private static final String WORKING = "total working gpu count";

    @Override
    public String shape() {
        return "srt-rollup";
    }

    @Override
    public boolean accepts(JsonRow row) {
        JsonRow line = row.byPlainNames();
        return line.has("concurrency") && line.has(TOTAL);
    }

    @Override
    String weights(JsonRow row) {
        return "";
    }

    @Override
    Optional<Workload> workload(JsonRow row) {
        return Optional.empty();
    }

    @Override
    OfferedLoad load(JsonRow row) {
        return new OfferedLoad.Capped(row.byPlainNames().count("concurrency"));
    }

    @Override
    void rejectFailed(JsonRow row) {
        JsonRow line = row.byPlainNames();
        if (line.cell(TOTAL) == 0) {
            throw Failures.failed("its throughput is 0");
        }
        if (line.cell("output token throughput") == 0) {
            throw Failures.noOutput();
        }
    }

    /** Only the working GPUs. The other counts are of whole nodes, some of whose GPUs may be idle. */
    @Override
    Labels stated(JsonRow row) {
        JsonRow line = row.byPlainNames();
        int prefill = line.count("prefill working gpu count");
        return Labels.ofValid(Map.of(
                "gpus", String.valueOf(line.count(WORKING)),
                "prefill-gpus", String.valueOf(prefill),
                "decode-gpus", String.valueOf(prefill > 0 ? line.count("decode working gpu count") : 0)));
    }

    @Override
    Optional<GpuLayout> layout(JsonRow row, Labels labels) {
        return LabelledLayout.of(countsNodes(row, labels) ? allocated(row).over(labels) : labels);
    }

    /** Older rollups have only the GPUs of whole nodes. A mere TP says less, since there may be many workers. */
    private boolean countsNodes(JsonRow row, Labels labels) {
        Labels known = stated(row).over(labels);
        boolean counted = known.has("gpus")
                || (known.has("workers") && known.has("tp"))
                || LabelledLayout.of(known)
                        .filter(layout -> layout.prefillGpus() > 0)
                        .isPresent();
        return !counted && allocated(row).has("gpus");
    }

    private static Labels allocated(JsonRow row) {
        return Labels.ofValid(Map.of("gpus", String.valueOf(row.byPlainNames().count(ALLOCATED))));
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        List<String> doubts = super.doubts(row, labels, observation);
        if (countsNodes(row, labels)) {
            doubts.add("its " + observation.deployment().gpus() + " GPUs are those of whole nodes; if some were idle"
                    + MissingLabels.RETRY.replace(';', ',') + "--label gpus=N");
        }
        return doubts;
    }

    @Override
    Map<String, Double> metrics(JsonRow row, Workload workload, GpuLayout layout) {
        JsonRow line = row.byPlainNames();
        Map<String, Double> metrics = new HashMap<>();
        putKnown(metrics, "total_tput_tps", line.cell(TOTAL));
        putKnown(metrics, "output_tput_tps", line.cell("output token throughput"));
        putKnown(metrics, "input_tput_tps", line.cell(TOTAL) - line.cell("output token throughput"));
        putKnown(metrics, "median_ttft", line.cell("median ttft") / 1000);
        putKnown(metrics, "median_tpot", line.cell("median tpot") / 1000);
        putKnown(
                metrics,
                "median_itl",
                line.cell(workload.equals(Workload.AGENTIC) ? "median tpot" : "median itl") / 1000);
        putKnown(metrics, "p90_decode_running_requests", line.cell("p90 decode running requests"));
        return metrics;
    }
}
