package org.sweepscope.model.engine;

import java.util.Optional;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/** The workers and GPUs that a recipe is given. Where it states none, the row supplies them. */
public record Resources(Recipe recipe, Row row) {
    private static final int DEFAULT_GPUS_PER_NODE = 4;

    public Reading<Integer> gpusPerNode() {
        YamlNode stated = recipe.at("resources", "gpus_per_node");
        int gpus = UnreadableValue.integer(stated, "gpus_per_node", DEFAULT_GPUS_PER_NODE);
        return new Reading<>(gpus, stated.span(), Words.count(gpus, "GPU") + " per node");
    }

    public Reading<Integer> workers(RecipeRole role) {
        if (role.workers().isSet() || recipe.schema() == 1) {
            int count = UnreadableValue.integer(role.workers(), "the recipe's worker count");
            return new Reading<>(count, role.workers().span(), Words.count(count, "worker"));
        }
        Worker worker = declared(role);
        return new Reading<>(worker.count(), worker.place(Worker.COUNT), Words.count(worker.count(), "worker"));
    }

    /** 0 for a decode role that shares the prefill nodes. */
    public int nodes(RecipeRole role) {
        return role.nodes().text().equals("colocate")
                ? 0
                : UnreadableValue.integer(role.nodes(), "the recipe's node count");
    }

    public Reading<Integer> gpusPerWorker(RecipeRole role) {
        if (role.gpus().isSet()) {
            return perWorker(
                    UnreadableValue.integer(role.gpus(), "the recipe's GPUs per worker"),
                    role.gpus().span());
        }
        Optional<Worker> stating = row.worker(role.role()).filter(Worker::statesGpus);
        if (stating.isPresent()) {
            return perWorker(stating.get().gpus(), stating.get().place(MasterField.GPUS_PER_WORKER.key()));
        }
        Optional<RecipeRole> host =
                role.role() == Role.DECODE && nodes(role) == 0 ? recipe.role(Role.PREFILL) : Optional.empty();
        return host.map(this::gpusPerWorker).orElseGet(() -> {
            int workers = workers(role).value();
            return workers < 1
                    ? gpusPerNode()
                    : perWorker(
                            nodes(role) * gpusPerNode().value() / workers,
                            role.nodes().span());
        });
    }

    /** The nodes that the role takes when no two of its workers share one. */
    public int unsharedNodes(RecipeRole role) {
        int size = Math.max(1, gpusPerNode().value());
        return workers(role).value() * ((gpusPerWorker(role).value() + size - 1) / size);
    }

    /** Over all roles. */
    public int totalGpus() {
        return recipe.roles().stream()
                .mapToInt(role -> workers(role).value() * gpusPerWorker(role).value())
                .sum();
    }

    private static Reading<Integer> perWorker(int gpus, Span place) {
        return new Reading<>(gpus, place, Words.count(gpus, "GPU") + " per worker");
    }

    private Worker declared(RecipeRole role) {
        return row.worker(role.role())
                .orElseThrow(
                        () -> new UnreadableValue(role.argsPlace(), "the row and the recipe have different roles"));
    }
}
