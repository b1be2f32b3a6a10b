package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;

/** The rules that need a count only pass over a row whose count is malformed. This one says so. */
final class RecipeCount extends RecipeRule {
    RecipeCount() {
        super(
                "recipe-count",
                Severity.ERROR,
                "A recipe's nodes, workers, GPUs and parallel sizes are whole numbers.",
                "The job fails at launch, and the rules that need the number cannot judge the row.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Resources resources = new Resources(recipe, row);
        return whole(row, resources::gpusPerNode)
                .and(Verdict.all(
                        recipe.roles(),
                        role -> whole(row, () -> resources.workers(role))
                                .and(role.nodes().isSet() ? whole(row, () -> resources.nodes(role)) : Verdict.AGREE)
                                .and(
                                        role.gpus().isSet()
                                                ? whole(row, () -> resources.gpusPerWorker(role))
                                                : Verdict.AGREE)
                                .and(Verdict.all(
                                        List.of(Dimension.values()),
                                        size -> whole(
                                                row, () -> Engine.of(role, row).size(size))))));
    }

    /** The master's own values are the schema's to judge, and a placeholder may be filled in before the launch. */
    private static Verdict whole(Row row, Runnable reading) {
        try {
            reading.run();
            return Verdict.AGREE;
        } catch (UnreadableValue e) {
            return e.noCount()
                    .filter(value -> !value.span().file().equals(row.entry().file()))
                    .filter(value -> !value.text().matches(".*[${].*"))
                    .map(value -> Verdict.disagree(
                            "The job cannot start, because " + e.problem()
                                    + (value.text().isEmpty() ? "" : " but '" + value.text() + "'") + ". Correct it.",
                            value.written()))
                    .orElse(Verdict.NOT_APPLICABLE);
        }
    }
}
