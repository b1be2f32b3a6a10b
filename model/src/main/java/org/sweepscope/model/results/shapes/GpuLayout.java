package org.sweepscope.model.results.shapes;

import java.util.Locale;
import java.util.function.ToIntFunction;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;

/**
 * A row's topology and its physical GPUs.
 *
 * @param prefillGpus 0 unless the deployment is disaggregated and its split is known
 */
public record GpuLayout(Topology topology, int gpus, int prefillGpus) {
    private static final String PREFILL = "prefill_";
    private static final String DECODE = "decode_";

    public GpuLayout {
        if (gpus <= 0) {
            throw new UnusableRowException("the row gives no usable GPU count");
        }
    }

    static GpuLayout ofArtifact(JsonRow row) {
        int stated = row.count("num_gpus");
        if (row.count("prefill_tp") == 0 && row.count("num_prefill_gpu") == 0) {
            if (stated == 0) {
                row.requiredCount("tp");
            }
            Pool pool = new Pool(1, parallelism(row, row, ""));
            int gpus = stated > 0 ? stated : gpus(pool, 0);
            return labelledDisaggregated(row) ? unknownSplit(gpus) : aggregated(pool, gpus);
        }
        // The top-level tp and ep of a multinode row are a sum and a maximum over the roles, and describe no engine.
        if (hasDecodePool(row) && (labelledDisaggregated(row) || row.count("decode_num_workers") > 0)) {
            return disaggregated(row, row, stated);
        }
        Pool pool = pool(row, row, PREFILL);
        return aggregated(
                pool, stated > 0 ? stated : gpus(pool, row.count("num_prefill_gpu") + row.count("num_decode_gpu")));
    }

    static GpuLayout ofApiRow(JsonRow row) {
        JsonRow metrics = row.child("metrics");
        int stated = Math.max(row.count("num_gpus"), metrics.count("num_gpus"));
        int prefill = row.count("num_prefill_gpu");
        int decode = row.count("num_decode_gpu");
        if (row.flag("disagg") && hasDecodePool(row)) {
            // The earliest GB200 rows have no workers, and the total in both counts.
            boolean copied =
                    prefill == decode && row.count("prefill_num_workers") + row.count("decode_num_workers") == 0;
            return copied ? unknownSplit(stated > 0 ? stated : prefill) : disaggregated(row, metrics, stated);
        }
        // Both halves describe the same engine, so their counts are never added.
        Pool pool = pool(row, metrics, row.count("prefill_tp") > 0 ? PREFILL : DECODE);
        if (stated > 0) {
            return aggregated(pool, stated);
        }
        double used = metrics.number("total_tput_tps") / metrics.number(Throughputs.TOTAL);
        if (used >= 0.5 && Throughputs.close(used, Math.rint(used))) {
            return aggregated(pool, (int) Math.rint(used));
        }
        int count = prefill > 0 ? prefill : decode;
        if (count == 0) {
            row.requiredCount("prefill_tp");
        }
        // Single nodes were long stored as tp x ep. Only an EP wider than TP, as on TPUs, really adds chips.
        Parallelism engine = pool.parallelism();
        long product = (long) engine.tp() * engine.ep();
        boolean inflated = !row.flag("is_multinode")
                && engine.ep() <= engine.tp()
                && (count == product || count == product * engine.pp() * engine.pcp());
        return aggregated(pool, gpus(pool, inflated ? 0 : count));
    }

    private static boolean hasDecodePool(JsonRow row) {
        return row.count("decode_num_workers") > 0 || row.count("num_decode_gpu") > 0;
    }

    private static boolean labelledDisaggregated(JsonRow row) {
        String framework = row.text("framework").toLowerCase(Locale.ROOT);
        return framework.endsWith("-disagg")
                || framework.startsWith("mori-")
                || (row.text("disagg").isEmpty() ? framework.startsWith("dynamo-") : row.flag("disagg"));
    }

    private static GpuLayout aggregated(Pool pool, int gpus) {
        return new GpuLayout(new Topology.Aggregated(pool), gpus, 0);
    }

    private static GpuLayout unknownSplit(int gpus) {
        return new GpuLayout(new Topology.UnknownSplit(gpus), gpus, 0);
    }

    private static GpuLayout disaggregated(JsonRow row, JsonRow extras, int stated) {
        Pool prefill = pool(row, extras, PREFILL);
        Pool decode = pool(row, extras, DECODE);
        int prefillGpus = gpus(prefill, row.count("num_prefill_gpu"));
        int sum = prefillGpus + gpus(decode, row.count("num_decode_gpu"));
        int gpus = stated > 0 ? stated : sum;
        return new GpuLayout(new Topology.Disaggregated(prefill, decode), gpus, gpus == sum ? prefillGpus : 0);
    }

    /** A stated count is trusted over the parallelism: some rows say tp 1 for a worker of 48 GPUs. */
    private static int gpus(Pool pool, int stated) {
        Parallelism engine = pool.parallelism();
        return stated > 0 ? stated : (int) ((double) pool.workers() * engine.tp() * engine.pp() * engine.pcp());
    }

    private static Pool pool(JsonRow row, JsonRow extras, String role) {
        return new Pool(row.size(role + "num_workers"), parallelism(row, extras, role));
    }

    /** The API keeps PP, DCP and PCP among the metrics, which are then the {@code extras}. */
    private static Parallelism parallelism(JsonRow row, JsonRow extras, String role) {
        ToIntFunction<String> extra = key -> {
            if (row.count(role + key) > 0) {
                return row.size(role + key);
            }
            return extras.size(extras.count(role + key) > 0 ? role + key : key);
        };
        return new Parallelism(
                row.size(role + "tp"),
                row.size(role + "ep"),
                row.flag(role + "dp_attention"),
                extra.applyAsInt("pp"),
                extra.applyAsInt("dcp_size"),
                extra.applyAsInt("pcp_size"));
    }
}
