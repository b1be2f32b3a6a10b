package org.sweepscope.model.results;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Workload;

/** The lines of srt-slurm's {@code benchmark-rollup.csv}. */
final class RollupReader extends ClientReader {
    private static final String TOTAL = "Total Token Throughput";
    private static final String WORKING = "Total Working GPU Count";

    @Override
    public String shape() {
        return "srt-rollup";
    }

    @Override
    public boolean accepts(Row row) {
        return row.has("Concurrency") && row.has(TOTAL);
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
        return row.count("Concurrency");
    }

    @Override
    void rejectFailed(Row row) {
        if (row.cell(TOTAL) == 0) {
            throw Failures.failed("its throughput is 0");
        }
    }

    @Override
    String date(Row row) {
        return "";
    }

    /** Only the working GPUs. The other counts are of whole nodes, some of whose GPUs may be idle. */
    @Override
    Labels statedLayout(Row row) {
        int prefill = row.count("Prefill Working GPU Count");
        return Labels.ofValid(Map.of(
                "gpus", String.valueOf(row.count(WORKING)),
                "prefill-gpus", String.valueOf(prefill),
                "decode-gpus", String.valueOf(prefill > 0 ? row.count("Decode Working GPU Count") : 0)));
    }

    @Override
    Map<String, Double> metrics(Row row, Workload workload, Layout layout) {
        Map<String, Double> metrics = new HashMap<>();
        putKnown(metrics, "total_tput_tps", row.cell(TOTAL));
        putKnown(metrics, "output_tput_tps", row.cell("Output Token Throughput"));
        putKnown(metrics, "input_tput_tps", row.cell(TOTAL) - row.cell("Output Token Throughput"));
        putKnown(metrics, "median_ttft", row.cell("Median TTFT") / 1000);
        putKnown(metrics, "median_tpot", row.cell("Median TPOT") / 1000);
        putKnown(
                metrics,
                "median_itl",
                row.cell(workload.equals(Workload.AGENTIC) ? "Median TPOT" : "Median ITL") / 1000);
        putKnown(metrics, "p90_decode_running_requests", row.cell("P90 Decode Running Requests"));
        return metrics;
    }
}
