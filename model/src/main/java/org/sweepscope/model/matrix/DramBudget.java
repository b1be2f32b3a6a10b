package org.sweepscope.model.matrix;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Runners;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.SharedBlock;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

/** The host memory that a worker may offload its KV cache to, on one node. */
public final class DramBudget {
    /** Upstream counts at most 3 TB of a node, however much it has. */
    private static final int MOST_MIB = 2_861_022;

    private static final long MIB = 1L << 20;
    private static final long GB = 1_000_000_000L;

    private DramBudget() {}

    /** Whether the row's jobs have a budget. Where they have none, the launcher sets the limit. */
    public static boolean applies(Workspace workspace, Row row) {
        return row.scenario() == Scenario.AGENTIC
                && workspace.budgetsDram()
                && !comesFromLaterLayout(workspace, row)
                && !mayPredateBudget(workspace, row);
    }

    /** One row with stated GPUs and no share, among rows of the older kind. */
    private static boolean comesFromLaterLayout(Workspace workspace, Row row) {
        return !workspace.follows(Convention.STATED_GPUS)
                && workspace.statesGpus(row)
                && !row.group().dramShare().isSet();
    }

    /**
     * Multinode rows offloaded for some weeks before they had a budget, on clusters with no hardware record. No master
     * field marks that change, but a changelog that uses {@code append-only} is known to be later.
     */
    static boolean mayPredateBudget(Workspace workspace, Row row) {
        String runner = row.entry().runner();
        return !workspace.follows(Convention.MULTINODE_DRAM_BUDGETS)
                && row.entry().multinode()
                && row.offloadsToDram()
                && workspace.runners().labels().containsKey(runner)
                && workspace.runners().cluster(runner).isEmpty()
                && workspace
                        .changelog()
                        .filter(file -> !file.source().text().contains("append-only:"))
                        .isPresent();
    }

    /**
     * A job's {@code total-cpu-dram-gb}: 0 unless the row offloads to DRAM.
     *
     * @throws UnreadableValue when it cannot be worked out
     */
    public static int totalGb(Workspace workspace, Row row) {
        return row.offloadsToDram() ? gigabytes(workspace, row, row.workers().get(0)) : 0;
    }

    /** A job's {@code decode-cpu-dram-gb}; 0 where it has none. Fails as {@link #totalGb} does. */
    public static int decodeGb(Workspace workspace, Row row) {
        // No master field shows when decode got its own budget. This shared block arrived at about that time.
        return row.offloadsToDram()
                        && row.disaggregated()
                        && workspace.follows(Convention.SHARED_BLOCKS)
                        && SharedBlock.TELEMETRY_NATIVE.existsIn(workspace)
                ? gigabytes(workspace, row, row.worker(Role.DECODE).orElseThrow())
                : 0;
    }

    private static int gigabytes(Workspace workspace, Row row, Worker worker) {
        YamlNode written = row.group().dramShare();
        BigDecimal share = written.asDecimal()
                .filter(value -> value.doubleValue() > 0 && value.compareTo(BigDecimal.ONE) <= 0)
                .orElseThrow(() -> new UnreadableValue(written, "dram-utilization", "above 0 and at most 1"));
        Optional<Runners.Cluster> cluster =
                workspace.runners().cluster(row.entry().runner());
        int mib = cluster.map(found -> found.dramMib().orElse(0)).orElse(0);
        int perNode = cluster.map(found -> found.gpusPerNode().orElse(0)).orElse(0);
        if (mib < 1 || perNode < 1) {
            throw new UnreadableValue(
                    row.get(MasterField.RUNNER).written(),
                    "the DRAM budget needs available-cpu-dram-mib and gpus-per-node for "
                            + row.entry().runner() + " in runners.yaml");
        }
        return BigDecimal.valueOf(Math.min(mib, MOST_MIB) * MIB)
                .multiply(share)
                .multiply(BigDecimal.valueOf(gpusOnOneNode(row, worker, perNode)))
                .divide(BigDecimal.valueOf(perNode * GB), 0, RoundingMode.FLOOR)
                .intValue();
    }

    private static int gpusOnOneNode(Row row, Worker worker, int perNode) {
        int gpus = worker.gpus();
        boolean multinode = row.entry().multinode();
        if (gpus > 0 && (multinode ? Math.max(gpus, perNode) % Math.min(gpus, perNode) == 0 : gpus <= perNode)) {
            return Math.min(gpus, perNode);
        }
        throw new UnreadableValue(
                worker.place("tp"),
                "the DRAM budget cannot be shared out: a worker of %d GPUs %s a node of %d"
                        .formatted(gpus, multinode ? "neither divides nor is a multiple of" : "does not fit", perNode));
    }
}
