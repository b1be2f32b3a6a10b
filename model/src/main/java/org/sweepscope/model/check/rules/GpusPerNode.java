package org.sweepscope.model.check.rules;

import java.util.OptionalInt;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resources;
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
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (row.scenario() == Scenario.VIDEO
                && !recipe.at("resources", "gpus_per_node").isSet()) {
            return Verdict.NOT_APPLICABLE; // The launcher sets it to the row's GPUs.
        }
        Reading<Integer> asked = new Resources(recipe, row).gpusPerNode();
        OptionalInt recorded =
                scope.workspace().runners().gpusPerNode(row.entry().runner());
        if (recorded.isEmpty() && scope.workspace().revision().current()) {
            return Verdict.unknown("runners.yaml gives no node size");
        }
        // Older files record few clusters, but then all hardware was one of these two kinds.
        int available = recorded.orElse(row.entry().gpu().startsWith("gb") ? 4 : 8);
        return asked.value() <= available
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The nodes of %s have %d GPUs, but the recipe asks for %s. Lower it and add nodes."
                                .formatted(row.entry().runner(), available, asked.evidence()),
                        row.entry().get("runner").written(),
                        asked.place());
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }
}
