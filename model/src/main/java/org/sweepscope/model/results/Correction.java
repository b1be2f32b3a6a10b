package org.sweepscope.model.results;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.labels.Corrector;

/**
 * What the user changed in a point after its import. The rows stay as they were.
 *
 * @param original the point as its files report it
 */
public record Correction(Labels changes, Preview.Usable original) {
    /** Throws {@link SweepscopeException} unless the labels can correct a point. */
    public static void check(Labels changes) {
        if (changes.has("conc")) {
            throw new SweepscopeException(
                    "The concurrency cannot be corrected. Remove the import, and import it again.");
        }
        if ((changes.has("isl") || changes.has("osl")) && changes.workload().isEmpty()) {
            throw new SweepscopeException("Give both isl and osl, or a workload.");
        }
        if (changes.has("prefill-gpus") != changes.has("decode-gpus")) {
            throw new SweepscopeException("Give the GPUs of both prefill and decode.");
        }
        int roles = changes.count("prefill-gpus") + changes.count("decode-gpus");
        if (roles > 0 && changes.has("gpus") && roles != changes.count("gpus")) {
            throw new SweepscopeException(
                    "Prefill and decode have " + roles + " GPUs together, not " + changes.get("gpus") + ".");
        }
    }

    /** The labels of the point as it is, by the names that a correction takes. Those that it lacks are absent. */
    public static Map<String, String> labelsOf(Point point) {
        Map<String, String> labels = new TreeMap<>(Corrector.labels(point.deployment(), point.workload()));
        if (point.deployment().topology() instanceof Topology.Aggregated one) {
            Parallelism engine = one.pool().parallelism();
            labels.put("tp", String.valueOf(engine.tp()));
            labels.put("ep", String.valueOf(engine.ep()));
            labels.put("dp-attn", String.valueOf(engine.dpAttention()));
        } else if (point.deployment().topology() instanceof Topology.Disaggregated two) {
            labels.put("prefill-workers", String.valueOf(two.prefill().workers()));
            labels.put("decode-workers", String.valueOf(two.decode().workers()));
        }
        if (!point.deployment().variant().isEmpty()) {
            labels.put("variant", point.deployment().variant());
        }
        Optional.ofNullable(point.run().id()).ifPresent(id -> labels.put("run", id));
        Optional.ofNullable(point.run().date()).ifPresent(date -> labels.put("date", date.toString()));
        return labels;
    }

    /** What the changes would make of the point. */
    public static Preview.Usable preview(Point point, Labels changes) {
        Deployment corrected = Corrector.deployment(point.deployment(), changes);
        return new Preview.Usable(
                corrected,
                changes.workload().orElse(point.workload()),
                point.conc(),
                Preview.of(point).tputPerGpu() * point.deployment().gpus() / corrected.gpus());
    }
}
