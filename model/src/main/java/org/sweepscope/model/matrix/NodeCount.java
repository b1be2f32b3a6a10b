package org.sweepscope.model.matrix;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

/** How many nodes a job of a row takes. */
public final class NodeCount {
    private NodeCount() {}

    /** The count that upstream schedules by. Empty when the row is malformed, or the size of a node is unknown. */
    public static OptionalInt of(Workspace workspace, Row row) {
        if (!row.entry().multinode()) {
            return OptionalInt.of(1);
        }
        try {
            boolean derives = workspace.statesGpus(row);
            if (!derives && row.get(MasterField.NUM_NODES).isSet()) {
                return row.get(MasterField.NUM_NODES).asInt();
            }
            // Upstream learnt to count a zip variant's nodes together with gpus-per-worker.
            if (workspace.recipe(row) instanceof RecipeLink.Resolved link
                    && (derives
                            || !isGenerated(workspace, row)
                            || !link.selector().startsWith("zip_"))
                    && link.variants().stream()
                            .noneMatch(recipe -> recipe.roles().isEmpty())) {
                return link.variants().stream()
                        .mapToInt(recipe -> ofRecipe(workspace, row, recipe))
                        .max();
            }
            return OptionalInt.of(row.workers().stream()
                    .mapToInt(worker -> setting(row, worker).orElseGet(() -> packed(workspace, row, worker)))
                    .sum());
        } catch (UnreadableValue unknown) {
            return OptionalInt.empty();
        }
    }

    /** Jobs carry {@code node-count} from September 2026 on. */
    static boolean isGenerated(Workspace workspace, Row row) {
        return row.entry().multinode() && (workspace.follows(Convention.NODE_COUNTS) || row.hasWorkerBlock());
    }

    /**
     * The nodes of the recipe's roles, services and dedicated parts.
     *
     * @throws UnreadableValue when a number is malformed, or is needed and unknown
     */
    public static int ofRecipe(Workspace workspace, Row row, Recipe recipe) {
        return recipe.roles().stream()
                        .mapToInt(role -> ofRole(workspace, row, role))
                        .sum()
                + extra(recipe);
    }

    /** The nodes that hold no worker. */
    public static int extra(Recipe recipe) {
        List<YamlNode> services = recipe.at("services").items().stream()
                .filter(service -> service.get("enabled").asBoolean().orElse(true))
                .toList();
        boolean infrastructure = recipe.at("infra", "etcd_nats_dedicated_node").isTrue()
                || services.stream()
                        .anyMatch(service -> dedicated(service)
                                && List.of("etcd", "nats")
                                        .contains(service.get("type")
                                                .or(service.get("name"))
                                                .text()));
        boolean frontend = dedicated(recipe.at("frontend"))
                || recipe.at("frontend", "dedicated_node").isTrue();
        boolean client = dedicated(recipe.at("benchmark"))
                || recipe.at("benchmark", "client_dedicated_node").isTrue();
        int parts = Collections.frequency(List.of(infrastructure, frontend, client), true);
        boolean share =
                recipe.at("benchmark", "colocate_with_frontend").asBoolean().orElse(true);
        return (share ? Math.min(1, parts) : parts)
                + services.stream()
                        .mapToInt(service -> UnreadableValue.integer(service.get("nodes"), "a service's nodes", 0))
                        .sum();
    }

    /**
     * The fewest nodes that hold a block's workers.
     *
     * @throws UnreadableValue when the size of a node is unknown
     */
    public static int packed(Workspace workspace, Row row, Worker worker) {
        int perNode = gpusPerNode(workspace, row, worker);
        if (worker.statesGpus() && worker.gpus() > 0) {
            // The launcher never splits a worker that fits a node, and gives a larger one whole nodes.
            return (int)
                    (worker.gpus() > perNode
                            ? worker.count() * roundedUp(worker.gpus(), perNode)
                            : roundedUp(worker.count(), perNode / worker.gpus()));
        }
        return (int) roundedUp((long) worker.count() * worker.gpus(), perNode);
    }

    private static long roundedUp(long dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    /**
     * The size of the nodes that a worker runs on.
     *
     * @throws UnreadableValue when it is unknown
     */
    public static int gpusPerNode(Workspace workspace, Row row, Worker worker) {
        YamlNode label = worker.get(MasterField.HARDWARE).or(row.get(MasterField.RUNNER));
        return workspace
                .gpusPerNode(label.text())
                .orElseThrow(() ->
                        new UnreadableValue(label.written(), "runners.yaml gives no one gpus-per-node for the runner"));
    }

    private static int ofRole(Workspace workspace, Row row, RecipeRole role) {
        if (role.nodes().text().equals("colocate")) {
            return 0;
        }
        return role.nodes().isSet()
                ? UnreadableValue.integer(role.nodes(), "the recipe's node count")
                : row.worker(role.role())
                        .map(worker -> packed(workspace, row, worker))
                        .orElse(0);
    }

    private static OptionalInt setting(Row row, Worker worker) {
        Row.Setting setting = row.settings().get(worker.block().equals("decode") ? "DECODE_NODES" : "PREFILL_NODES");
        return setting != null && setting.value().matches("\\d{1,6}")
                ? OptionalInt.of(Integer.parseInt(setting.value()))
                : OptionalInt.empty();
    }

    private static boolean dedicated(YamlNode part) {
        return part.at("placement", "node").text().equals("dedicated");
    }
}
