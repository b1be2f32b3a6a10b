package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.Row;

/** The lines of srt-slurm's {@code benchmark-rollup.csv}. */
final class RollupReader extends ClientReader {
    private static final String TOTAL = "total token throughput";
    private static final String WORKING = "total working gpu count";

    @Override
    public String shape() {
        return "srt-rollup";
    }

    @Override
    public boolean accepts(Row row) {
        Row line = row.byPlainNames();
        return line.has("concurrency") && line.has(TOTAL);
    }

    @Override
    String weights(Row row) {
        return "";
    }

    @Override
    Optional<Workload> workload(Row row) {
        return Optional.empty();
    }

    @Override
    int concurrency(Row row) {
        Row line = row.byPlainNames();
        return line.count("concurrency");
    }

    @Override
    void rejectFailed(Row row) {
        Row line = row.byPlainNames();
        if (line.cell(TOTAL) == 0) {
            throw Failures.failed("its throughput is 0");
        }
    }

    /** Only the working GPUs. The other counts are of whole nodes, some of whose GPUs may be idle. */
    @Override
    Labels statedLayout(Row row) {
        Row line = row.byPlainNames();
        int prefill = line.count("prefill working gpu count");
        return Labels.ofValid(Map.of(
                "gpus", String.valueOf(line.count(WORKING)),
                "prefill-gpus", String.valueOf(prefill),
                "decode-gpus", String.valueOf(prefill > 0 ? line.count("decode working gpu count") : 0)));
    }

    @Override
    Map<String, Double> metrics(Row row, Workload workload, Layout layout) {
        Row line = row.byPlainNames();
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
