package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class RecipeGpuArithmetic extends MultinodeRule {
    RecipeGpuArithmetic() {
        super(
                "recipe-gpu-arithmetic",
                Severity.ERROR,
                "Each role's engine needs the GPUs that a worker is given, and all workers fit on the recipe's nodes. With `spread_workers`, no two share one.",
                "The workers do not start, or leave GPUs idle that are counted.");
        coverLlmd();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Resources resources = new Resources(recipe, row);
        return Verdict.all(recipe.roles(), role -> {
                    Engine engine = Engine.of(role, row);
                    Reading<Integer> given = resources.gpusPerWorker(role);
                    return engine.gpus() == given.value()
                            ? Verdict.AGREE
                            : Verdict.disagree(
                                    "The %s engine needs %s, but is given %s. Correct the resources or the sizes."
                                            .formatted(
                                                    role.role(), Words.count(engine.gpus(), "GPU"), given.evidence()),
                                    given.place(),
                                    engine.size(Dimension.TP).place());
                })
                .and(Verdict.attempt(() -> fit(recipe, resources)));
    }

    /** Where the master supplies workers or the launcher packs nodes, {@code node-count} judges the fit. */
    private static Verdict fit(Recipe recipe, Resources resources) {
        if (recipe.roles().isEmpty()
                || !recipe.roles().stream()
                        .allMatch(role -> role.nodes().isSet() && role.workers().isSet())) {
            return Verdict.NOT_APPLICABLE;
        }
        int nodes = recipe.roles().stream().mapToInt(resources::nodes).sum();
        YamlNode spread = recipe.at("resources", "spread_workers");
        // srt-slurm deals the nodes out from one list, whichever role asked for them. Heterogeneous jobs are always
        // packed.
        if (spread.isTrue() && !recipe.at("resources", "het_jobs").isTrue()) {
            int needed =
                    recipe.roles().stream().mapToInt(resources::unsharedNodes).sum();
            if (needed > nodes) {
                return Verdict.disagree(
                        "With spread_workers no two workers share a node, so they need %d nodes, but the recipe has %d. Add nodes, or remove spread_workers."
                                .formatted(needed, nodes),
                        spread.span(),
                        recipe.roles().get(0).nodes().span());
            }
        }
        return resources.totalGpus() <= nodes * resources.gpusPerNode().value()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The workers need %d GPUs, but the recipe has %s with %s. Add nodes."
                                .formatted(
                                        resources.totalGpus(),
                                        Words.count(nodes, "node"),
                                        resources.gpusPerNode().evidence()),
                        recipe.roles().get(0).nodes().span());
    }
}
