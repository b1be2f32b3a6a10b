package org.sweepscope.model.results;

import org.sweepscope.model.core.Topology;

/**
 * What was measured, with normalised labels. A label that the source leaves empty is {@link #UNKNOWN}.
 *
 * @param gpus all serving GPUs; some sources state it apart from the topology, and then it is the one to trust
 * @param offload {@code none}, a backend's name, or {@code on} where the source does not name the backend
 */
public record Deployment(
        String model,
        String gpu,
        String framework,
        String precision,
        String spec,
        Topology topology,
        int gpus,
        String offload) {
    public static final String UNKNOWN = "unknown";
}
