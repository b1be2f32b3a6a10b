package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.matrix.NodeCount;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;

final class GpusPerWorker extends RowRule {
    private static final String FIELD = MasterField.GPUS_PER_WORKER.key();

    GpusPerWorker() {
        super(
                "gpus-per-worker",
                Severity.WARNING,
                "A worker's `gpus-per-worker` is `tp` × `pp` × `pcp-size` × `dwdp-size`, and equals the role's `gpus` "
                        + "where a multinode recipe still states them. As an error: a worker larger than a node fills whole nodes.",
                "The worker gets another number of GPUs than its labels say, so throughput per GPU is misleading, or the engine does not start.");
        misstates(Misstated.GPU_COUNT);
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        if (row.workers().stream().noneMatch(Worker::statesGpus)) {
            return Verdict.NOT_APPLICABLE;
        }
        // A single-node row picks its variant by these GPUs, so the other variants may differ.
        List<RecipeRole> roles = scope.workspace().recipe(row).variants().stream()
                .filter(recipe -> row.entry().multinode())
                .flatMap(recipe -> recipe.roles().stream())
                .filter(role -> role.gpus().isSet())
                .toList();
        return Verdict.all(row.workers(), GpusPerWorker::againstSizes)
                .and(Verdict.all(row.workers(), worker -> fillsNodes(scope.workspace(), row, worker)))
                .and(Verdict.all(
                        roles,
                        role -> row.worker(role.role())
                                .filter(Worker::statesGpus)
                                .map(worker -> againstRecipe(worker, role))
                                .orElse(Verdict.NOT_APPLICABLE)));
    }

    private static Verdict fillsNodes(Workspace workspace, Row row, Worker worker) {
        if (!row.entry().multinode() || !worker.statesGpus()) {
            return Verdict.NOT_APPLICABLE;
        }
        int perNode = NodeCount.gpusPerNode(workspace, row, worker);
        return worker.gpus() <= perNode || worker.gpus() % perNode == 0
                ? Verdict.AGREE
                : Verdict.disagree(
                                "%s is %d, but a worker larger than a node of %d GPUs must fill whole nodes, or the launcher stops. Use a multiple of %3$d."
                                        .formatted(name(worker), worker.gpus(), perNode),
                                worker.place(FIELD))
                        .as(Severity.ERROR);
    }

    private static Verdict againstSizes(Worker worker) {
        return worker.gpus() == worker.derivedGpus()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "%s is %d, but tp, pp, pcp-size and dwdp-size multiply to %d."
                                .formatted(name(worker), worker.gpus(), worker.derivedGpus()),
                        worker.place(FIELD),
                        worker.place("tp"));
    }

    private static Verdict againstRecipe(Worker worker, RecipeRole role) {
        int gpus = UnreadableValue.integer(role.gpus(), "the recipe's gpus");
        return gpus == worker.gpus()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "%s is %d, but the recipe states gpus: %d.".formatted(name(worker), worker.gpus(), gpus),
                        worker.place(FIELD),
                        role.gpus().span());
    }

    private static String name(Worker worker) {
        return (worker.block() + " " + FIELD).strip();
    }
}
