package org.sweepscope.model.results.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.shapes.GpuLayout;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.Throughputs;

/** Applies a correction to what a row says. */
public final class Corrector {
    private Corrector() {}

    /** {@code countedGpus} is the count by which the row's per-GPU figures were divided. */
    public static Observation apply(Observation row, Labels changes, int countedGpus) {
        Deployment deployment = deployment(row.deployment(), changes);
        boolean recounted = changes.has("gpus") || changes.has("prefill-gpus");
        return new Observation(
                deployment,
                changes.workload().orElse(row.workload()),
                row.conc(),
                row.fingerprint(),
                row.dataset(),
                row.image(),
                row.run(),
                row.published(),
                row.synthetic(),
                row.missingLabels(),
                recounted ? recount(row.metrics(), deployment, changes, countedGpus) : row.metrics(),
                account(row, deployment, changes));
    }

    /** Each value that changes, after what an export says was changed before. */
    private static @Nullable String account(Observation row, Deployment now, Labels changes) {
        Map<String, String> before = labels(row.deployment(), row.workload());
        List<String> parts = new ArrayList<>();
        labels(now, changes.workload().orElse(row.workload())).forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                parts.add(name + ": " + before.get(name) + " to " + value);
            }
        });
        Stream.of("prefill-gpus", "decode-gpus", "variant", "run", "date")
                .filter(changes::has)
                .forEach(name -> parts.add(name + ": set to " + changes.get(name)));
        if (row.correction() != null) {
            parts.add(0, row.correction());
        }
        return parts.isEmpty() ? null : String.join("; ", parts);
    }

    public static Map<String, String> labels(Deployment deployment, Workload workload) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("model", deployment.model());
        facts.put("workload", workload.id());
        facts.put("gpu", deployment.gpu());
        facts.put("framework", deployment.framework());
        facts.put("precision", deployment.precision());
        facts.put("spec", deployment.spec());
        facts.put("offload", deployment.offload());
        facts.put("layout", deployment.topology().layout());
        facts.put("gpus", String.valueOf(deployment.gpus()));
        return facts;
    }

    public static Deployment deployment(Deployment was, Labels changes) {
        RowLabels names = RowLabels.of(changes)
                .filledFrom(new RowLabels(was.model(), was.gpu(), was.framework(), was.precision(), ""));
        int roles = changes.count("prefill-gpus") + changes.count("decode-gpus");
        int gpus = roles > 0 ? roles : changes.has("gpus") ? changes.count("gpus") : was.gpus();
        boolean reshaped = Labels.LAYOUT.stream().anyMatch(changes::has);
        return names.deployment(
                        changes.has("spec") ? changes.get("spec") : was.spec(),
                        new GpuLayout(reshaped ? topology(was.topology(), changes, gpus) : was.topology(), gpus, 0),
                        changes.has("offload") ? RowLabels.offload(changes) : was.offload())
                .withVariant(changes.has("variant") ? changes.get("variant") : was.variant());
    }

    private static Topology topology(Topology was, Labels changes, int gpus) {
        Map<String, String> kept = new HashMap<>(Map.of("gpus", String.valueOf(gpus)));
        if (was instanceof Topology.Aggregated one) {
            LabelledLayout.describe("", one.pool().parallelism(), kept);
        } else if (was instanceof Topology.Disaggregated two) {
            Map.of("prefill-", two.prefill(), "decode-", two.decode()).forEach((role, pool) -> {
                LabelledLayout.describe(role, pool.parallelism(), kept);
                kept.put(role + "workers", String.valueOf(pool.workers()));
            });
        } else if (changes.values().keySet().stream().noneMatch(key -> key.endsWith("tp") || key.endsWith("workers"))) {
            return new Topology.UnknownSplit(gpus);
        }
        return LabelledLayout.of(changes.over(Labels.ofValid(kept)))
                .map(GpuLayout::topology)
                .orElse(was);
    }

    /** A new total says nothing about each role's share, so figures per role are unknown unless those are given too. */
    private static Map<String, Double> recount(
            Map<String, Double> was, Deployment deployment, Labels changes, int countedGpus) {
        if (deployment.gpus() == countedGpus && !changes.has("prefill-gpus")) {
            return was;
        }
        Map<String, Double> metrics = new HashMap<>(was);
        metrics.replaceAll(
                (name, value) -> name.endsWith("tput_per_gpu") ? value * countedGpus / deployment.gpus() : value);
        GpuLayout layout = new GpuLayout(deployment.topology(), deployment.gpus(), changes.count("prefill-gpus"));
        Throughputs.resolve(metrics, layout, Throughputs.Basis.ALL_GPUS);
        return metrics;
    }
}
