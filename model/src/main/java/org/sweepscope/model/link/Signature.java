package org.sweepscope.model.link;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;

/**
 * The labels under which a row's results are published, spelt as points have them.
 *
 * @param gpus of all workers
 * @param offload as {@link Deployment#offload()}
 */
record Signature(
        Setup setup,
        Topology topology,
        int gpus,
        String offload,
        List<Integer> concurrencies,
        String image,
        String variant) {
    private static final String NO_OFFLOAD = "none";

    /** The labels that every source gives in full, and that must therefore be equal. */
    record Setup(Benchmark benchmark, String gpu, String framework, String precision, String spec) {
        static Setup of(Point point) {
            return of(point.deployment(), point.workload());
        }

        static Setup of(Deployment deployment, Workload workload) {
            return new Setup(
                    new Benchmark(deployment.model(), workload),
                    deployment.gpu(),
                    deployment.framework(),
                    deployment.precision(),
                    deployment.spec());
        }
    }

    /** Empty for a video row, and for a malformed one, which the schema check reports. */
    static Optional<Signature> of(Row row) {
        Entry entry = row.entry();
        try {
            return row.group()
                    .workload()
                    .flatMap(workload -> row.publishedTopology().map(topology -> {
                        Setup setup = new Setup(
                                new Benchmark(ModelKeys.ofPrefix(entry.modelPrefix()), workload),
                                row.publishedGpu(),
                                Names.framework(entry.framework()),
                                Names.precision(entry.precision()),
                                row.publishedSpec());
                        return new Signature(
                                setup,
                                topology,
                                row.gpus(),
                                row.publishedOffload(),
                                row.concurrencies(),
                                entry.image(),
                                entry.variant());
                    }));
        } catch (UnreadableValue malformed) {
            return Optional.empty();
        }
    }

    /** For a deployment of the same {@link Setup}. What its source does not record cannot disagree. */
    boolean admits(Deployment deployment) {
        boolean shape = deployment.topology() instanceof Topology.UnknownSplit
                ? topology instanceof Topology.Disaggregated && deployment.gpus() == gpus
                : deployment.topology().equals(topology);
        List<String> both = List.of(offload, deployment.offload());
        return shape
                && (offload.equals(deployment.offload())
                        || (both.contains(Names.OFFLOAD_ON) && !both.contains(NO_OFFLOAD)));
    }

    /** This row's concurrencies and image, under the labels of another. */
    Signature labelledAs(Signature other) {
        return new Signature(other.setup, other.topology, other.gpus, other.offload, concurrencies, image, variant);
    }

    Deployment deployment() {
        return new Deployment(
                setup.benchmark().model(),
                setup.gpu(),
                setup.framework(),
                setup.precision(),
                setup.spec(),
                topology,
                gpus,
                offload,
                variant);
    }

    boolean hasImage(@Nullable String other) {
        return other != null && Images.same(image, other);
    }

    /** Whether points of the two rows differ only in concurrency and image. */
    boolean sameLabels(Signature other) {
        return setup.equals(other.setup)
                && topology.equals(other.topology)
                && offload.equals(other.offload)
                && variant.equals(other.variant);
    }
}
