package org.sweepscope.model.results;

import org.sweepscope.model.core.Topology;

/**
 * What was measured, with normalised labels. A label that the source leaves empty is {@link #UNKNOWN}.
 *
 * @param gpus all serving GPUs; some sources state it apart from the topology, and then it is the one to trust
 * @param offload {@code none}, a backend's name, or {@code on} where the source does not name the backend
 * @param variant tells apart the arms of an experiment whose other labels are equal; empty for none
 */
public record Deployment(
        String model,
        String gpu,
        String framework,
        String precision,
        String spec,
        Topology topology,
        int gpus,
        String offload,
        String variant) {
    public static final String UNKNOWN = "unknown";

    /** Stands for an empty variant in labels and filters. */
    public static final String NO_VARIANT = "none";

    /** Keeps a sweep of request rates apart from a sweep of concurrencies on the same deployment. */
    public static final String RATE_VARIANT = "request-rate";

    public Deployment(
            String model,
            String gpu,
            String framework,
            String precision,
            String spec,
            Topology topology,
            int gpus,
            String offload) {
        this(model, gpu, framework, precision, spec, topology, gpus, offload, "");
    }

    public Deployment withVariant(String next) {
        return new Deployment(model, gpu, framework, precision, spec, topology, gpus, offload, next);
    }

    /** As one arm of an experiment, unless it is of one already or {@code arm} is empty. */
    public Deployment inArm(String arm) {
        if (variant.equals(RATE_VARIANT) && !arm.isEmpty()) {
            return withVariant(arm.equals(NO_VARIANT) ? arm : arm + "/" + RATE_VARIANT);
        }
        return variant.isEmpty() ? withVariant(arm) : this;
    }
}
