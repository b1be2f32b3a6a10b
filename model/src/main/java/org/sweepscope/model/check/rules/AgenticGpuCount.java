package org.sweepscope.model.check.rules;

import java.util.Locale;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

final class AgenticGpuCount extends MultinodeRule {
    AgenticGpuCount() {
        super(
                "agentic-gpu-count",
                Severity.ERROR,
                "An agentic row's workers add up to the GPUs that the recipe runs.",
                "Agentic throughput is divided by the master's count, so the published figure per GPU is wrong.");
        coverLlmd();
        misstates(Misstated.GPU_COUNT);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return super.appliesTo(scope, row) && row.scenario() == Scenario.AGENTIC;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.roles().isEmpty()) {
            return Verdict.unknown("the recipe has no roles");
        }
        Resources resources = new Resources(recipe, row);
        int counted = row.gpus();
        int runs = resources.totalGpus();
        if (counted == runs) {
            return Verdict.AGREE;
        }
        RecipeRole culprit = recipe.roles().stream()
                .filter(role -> row.worker(role.role())
                        .filter(worker -> worker.totalGpus()
                                == resources.workers(role).value()
                                        * resources.gpusPerWorker(role).value())
                        .isEmpty())
                .findFirst()
                .orElse(recipe.roles().get(0));
        String effect = counted > 0
                ? String.format(
                        Locale.ROOT,
                        ", so throughput per GPU is published at %.2f times its value",
                        (double) runs / counted)
                : "";
        return Verdict.disagree(
                "The row counts %s, but the recipe runs %d%s. Count every worker, with its data-parallel ranks in tp, or give the recipe the row's workers and sizes."
                        .formatted(Words.count(counted, "GPU"), runs, effect),
                row.worker(culprit.role()).orElse(row.workers().get(0)).place("tp"),
                resources.gpusPerWorker(culprit).place());
    }
}
