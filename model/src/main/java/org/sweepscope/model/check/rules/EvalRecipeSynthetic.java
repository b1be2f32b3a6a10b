package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class EvalRecipeSynthetic extends RowRule {
    EvalRecipeSynthetic() {
        super(
                "eval-recipe-synthetic",
                Severity.ERROR,
                "A row's eval recipe forces no acceptance length.",
                "Wrong draft tokens are accepted, so the accuracy score means nothing.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        RecipeLink link = scope.workspace().evalRecipe(row);
        if (!(link instanceof RecipeLink.Resolved resolved)) {
            return link instanceof RecipeLink.None ? Verdict.NOT_APPLICABLE : Verdict.unknown(link.obstacle());
        }
        Verdict verdict = Verdict.all(
                resolved.variants(),
                recipe -> Verdict.all(recipe.roles(), role -> {
                    YamlNode forced = Engine.of(role, row).acceptanceSetting();
                    return forced.isSet()
                            ? Verdict.disagree(
                                    "The eval recipe forces acceptance, with " + forced.text() + ". Remove that.",
                                    resolved.reference(),
                                    forced.span())
                            : Verdict.AGREE;
                }));
        return verdict.about(resolved, info().severity());
    }
}
