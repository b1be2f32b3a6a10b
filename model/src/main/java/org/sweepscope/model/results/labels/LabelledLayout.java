package org.sweepscope.model.results.labels;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.shapes.GpuLayout;

/** A topology and its GPUs from labels, for files that state neither. */
public final class LabelledLayout {
    private static final String PREFILL = "prefill-";
    private static final String DECODE = "decode-";

    private LabelledLayout() {}

    /** Empty where the labels give no GPU count. */
    public static Optional<GpuLayout> of(Labels labels) {
        int prefill = gpus(labels, PREFILL);
        int decode = gpus(labels, DECODE);
        int stated = labels.count("gpus");
        if (prefill == 0 && decode == 0 && !labels.has(DECODE + "workers")) {
            int gpus = gpus(labels, "");
            return gpus == 0
                    ? Optional.empty()
                    : Optional.of(new GpuLayout(new Topology.Aggregated(pool(labels, "", gpus)), gpus, 0));
        }
        int each = Math.max(1, gpus(labels.without(List.of("gpus")), ""));
        if (prefill + decode == 0
                && labels.has(PREFILL + "workers")
                && stated == (long) each * (labels.count(PREFILL + "workers") + labels.count(DECODE + "workers"))) {
            // Only workers of one size add up to this count, as in 2P2D on 4 GPUs, or 1P3D with TP8 on 32.
            Parallelism engine = pool(labels, "", each).parallelism();
            Pool prefills = new Pool(labels.count(PREFILL + "workers"), engine);
            Pool decodes = new Pool(labels.count(DECODE + "workers"), engine);
            return Optional.of(
                    new GpuLayout(new Topology.Disaggregated(prefills, decodes), stated, each * prefills.workers()));
        }
        prefill = prefill == 0 && decode > 0 ? Math.max(0, stated - decode) : prefill;
        decode = decode == 0 && prefill > 0 ? Math.max(0, stated - prefill) : decode;
        boolean split = prefill > 0 && decode > 0;
        if (stated == 0 && !split) {
            return Optional.empty();
        }
        int gpus = stated > 0 ? stated : prefill + decode;
        Topology topology = split && hasWorkers(labels, PREFILL) && hasWorkers(labels, DECODE)
                ? new Topology.Disaggregated(pool(labels, PREFILL, prefill), pool(labels, DECODE, decode))
                : new Topology.UnknownSplit(gpus);
        return Optional.of(new GpuLayout(topology, gpus, split && prefill + decode == gpus ? prefill : 0));
    }

    private static boolean hasWorkers(Labels labels, String role) {
        return labels.has(role + "workers") || labels.has(role + "tp");
    }

    private static int gpus(Labels labels, String role) {
        if (labels.has(role + "gpus")) {
            return labels.count(role + "gpus");
        }
        return (int) ((double) labels.count(role + "tp")
                * size(labels, role + "pp")
                * size(labels, role + "pcp")
                * size(labels, role + "workers"));
    }

    /** Without a TP, each worker is taken to span its share of the GPUs; without workers, as many fit as there are. */
    static Pool pool(Labels labels, String role, int gpus) {
        int stages = (int) ((double) size(labels, role + "pp") * size(labels, role + "pcp"));
        int tp = labels.has(role + "tp")
                ? labels.count(role + "tp")
                : Math.max(1, gpus / size(labels, role + "workers") / stages);
        int workers = labels.has(role + "workers") ? labels.count(role + "workers") : Math.max(1, gpus / tp / stages);
        return new Pool(
                workers,
                new Parallelism(
                        tp,
                        size(labels, role + "ep"),
                        Boolean.parseBoolean(labels.get(role + "dp-attn")),
                        size(labels, role + "pp"),
                        size(labels, role + "dcp"),
                        size(labels, role + "pcp")));
    }

    private static int size(Labels labels, String key) {
        return Math.max(1, labels.count(key));
    }

    /** The labels that {@link #of} reads back as this parallelism. {@code role} is their prefix, such as {@code decode-}. */
    public static void describe(String role, Parallelism engine, Map<String, String> labels) {
        Map.of("tp", engine.tp(), "ep", engine.ep(), "pp", engine.pp(), "dcp", engine.dcp(), "pcp", engine.pcp())
                .forEach((key, size) -> labels.put(role + key, size.toString()));
        labels.put(role + "dp-attn", String.valueOf(engine.dpAttention()));
    }
}
