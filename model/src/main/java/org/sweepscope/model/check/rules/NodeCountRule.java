package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.NodeCount;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class NodeCountRule extends RowRule {
    private static final MasterField FIELD = MasterField.NUM_NODES;

    NodeCountRule() {
        super(
                "node-count",
                Severity.ERROR,
                "A row's `num-nodes` holds its workers and equals the nodes that its recipe takes, dedicated ones included. "
                        + "Where the master supplies the workers, each role's `nodes` in the recipe holds them.",
                "With too few nodes the workers cannot start. Any other difference is a warning: the job is queued for a size that it does not have.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        Workspace workspace = scope.workspace();
        boolean stated = row.get(FIELD).isSet() && row.hasWorkerBlock();
        boolean supplies = row.workers().get(0).statesGpus();
        if (!row.entry().multinode() || !(stated || supplies)) {
            return Verdict.NOT_APPLICABLE;
        }
        RecipeLink link = workspace.recipe(row);
        Verdict declared = stated ? Verdict.attempt(() -> declared(workspace, row, link)) : Verdict.NOT_APPLICABLE;
        if (!supplies || link instanceof RecipeLink.None || link instanceof RecipeLink.Foreign) {
            return declared;
        }
        return declared.and(
                link.variants().isEmpty()
                        ? Verdict.unknown(link.obstacle())
                        : Verdict.all(
                                link.variants(),
                                recipe -> Verdict.all(recipe.roles(), role -> holds(workspace, row, role))));
    }

    private static Verdict declared(Workspace workspace, Row row, RecipeLink link) {
        int nodes = row.integer(FIELD);
        Span place = row.get(FIELD).written();
        Worker worker = row.workers().get(0);
        int least = NodeCount.packed(workspace, row, worker);
        if (nodes < least) {
            return Verdict.disagree(
                    "num-nodes is %d, but %s of %d GPUs cannot fit on fewer than %d nodes."
                            .formatted(nodes, Words.count(worker.count(), "worker"), worker.gpus(), least),
                    place,
                    link.variants().stream().map(NodeCountRule::nodesPlace).toArray(Span[]::new));
        }
        if (link.variants().isEmpty()) {
            return link instanceof RecipeLink.None || link instanceof RecipeLink.Foreign
                    ? Verdict.AGREE
                    : Verdict.unknown(link.obstacle());
        }
        return Verdict.all(link.variants(), recipe -> {
            if (recipe.roles().isEmpty()) {
                return Verdict.unknown("the recipe has no roles");
            }
            int taken = NodeCount.ofRecipe(workspace, row, recipe);
            if (taken == nodes) {
                return Verdict.AGREE;
            }
            int extra = NodeCount.extra(recipe);
            Verdict differs = Verdict.disagree(
                            "num-nodes is %d, but the recipe takes %d%s. %s"
                                    .formatted(
                                            nodes,
                                            taken,
                                            extra > 0 ? ", " + extra + " of them for services and dedicated parts" : "",
                                            taken < least
                                                    ? "That is too few for the row's workers."
                                                    : "Set num-nodes: " + taken + ", or correct the recipe's nodes."),
                            place,
                            nodesPlace(recipe))
                    .as(Severity.WARNING);
            return taken < least || link.variants().size() > 1
                    ? differs
                    : differs.fixedBy(new Fix.SetValue(row.entry().file(), row.path(FIELD), taken));
        });
    }

    /** A recipe that states its own workers and GPUs is the business of recipe-gpu-arithmetic. */
    private static Verdict holds(Workspace workspace, Row row, RecipeRole role) {
        Worker worker = row.worker(role.role()).orElse(null);
        int nodes = role.nodes().asInt().orElse(0);
        if (worker == null
                || nodes < 1
                || (role.workers().isSet() && role.gpus().isSet())) {
            return Verdict.NOT_APPLICABLE;
        }
        boolean hostsDecode = role.role() == Role.PREFILL
                && role.recipe().at("roles", "decode", "nodes").text().equals("colocate");
        long gpus = (hostsDecode ? row.workers() : List.of(worker))
                .stream().mapToLong(each -> (long) each.count() * each.gpus()).sum();
        long room = (long) nodes * NodeCount.gpusPerNode(workspace, row, worker);
        int whole = NodeCount.packed(workspace, row, worker);
        if (gpus <= room && nodes < whole) {
            return Verdict.disagree(
                    "The %s workers take %d nodes, as none shares a node that it does not fit whole, but the recipe gives them %d. Raise roles.%s.nodes."
                            .formatted(role.role(), whole, nodes, role.role().key()),
                    worker.place(Worker.COUNT),
                    role.nodes().span());
        }
        return gpus <= room
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The %s workers take %d GPUs, but the recipe gives them %s with %d. Raise roles.%s.nodes."
                                .formatted(
                                        hostsDecode ? "prefill and decode" : role.role(),
                                        gpus,
                                        Words.count(nodes, "node"),
                                        room,
                                        role.role().key()),
                        worker.place(Worker.COUNT),
                        role.nodes().span());
    }

    private static Span nodesPlace(Recipe recipe) {
        return recipe.roles().stream()
                .map(RecipeRole::nodes)
                .filter(YamlNode::isSet)
                .map(YamlNode::span)
                .findFirst()
                .orElse(recipe.origin());
    }
}
