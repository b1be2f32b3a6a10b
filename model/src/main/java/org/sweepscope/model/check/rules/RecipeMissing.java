package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;

final class RecipeMissing extends RowRule {
    RecipeMissing() {
        super(
                "recipe-missing",
                Severity.ERROR,
                "The recipe and the eval recipe that a row names exist.",
                "The job fails at launch.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        return Verdict.all(
                List.of(scope.workspace().recipe(row), scope.workspace().evalRecipe(row)), link -> {
                    if (link instanceof RecipeLink.Missing missing) {
                        return Verdict.disagree(missing.problem(), missing.reference());
                    }
                    if (link instanceof RecipeLink.External) {
                        return Verdict.unknown(link.obstacle());
                    }
                    return link instanceof RecipeLink.None ? Verdict.NOT_APPLICABLE : Verdict.AGREE;
                });
    }
}
