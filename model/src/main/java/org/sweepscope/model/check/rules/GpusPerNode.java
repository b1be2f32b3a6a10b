package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

final class GpusPerNode extends RecipeRule {
    GpusPerNode() {
        super(
                "gpus-per-node",
                Severity.ERROR,
                "The recipe's `resources.gpus_per_node` is at most what the runner's nodes have.",
                "Slurm never grants the job.");
        coverLlmd();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (row.scenario() == Scenario.VIDEO
                && !recipe.at("resources", "gpus_per_node").isSet()) {
            return Verdict.NOT_APPLICABLE; // The launcher sets it to the row's GPUs.
        }
        Reading<Integer> asked = new Resources(recipe, row).gpusPerNode();
        int available = scope.workspace().gpusPerNode(row.entry().runner()).orElse(0);
        if (available == 0) {
            return Verdict.unknown("runners.yaml gives no node size");
        }

        return asked.value() <= available
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The nodes of %s have %d GPUs, but the recipe asks for %s. Lower it and add nodes."
                                .formatted(row.entry().runner(), available, asked.evidence()),
                        row.get(MasterField.RUNNER).written(),
                        asked.place());
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }
}
