package org.sweepscope.model.results;

import org.sweepscope.model.core.SweepscopeException;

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
