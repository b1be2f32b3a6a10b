package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class RecipeSelector extends RowRule {
    RecipeSelector() {
        super(
                "recipe-selector",
                Severity.ERROR,
                "A row's selector picks a variant of its recipe, and the lists of a zip block have one length.",
                "The job fails at launch.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        return Verdict.all(
                List.of(scope.workspace().recipe(row), scope.workspace().evalRecipe(row)), link -> {
                    if (link instanceof RecipeLink.BadSelector bad) {
                        Span inRecipe = bad.problem().span().equals(bad.reference())
                                ? bad.file().source().start()
                                : bad.problem().span();
                        return Verdict.disagree(bad.problem().problem(), bad.reference(), inRecipe);
                    }
                    if (!(link instanceof RecipeLink.Resolved resolved)
                            || resolved.variants().get(0).variant().isEmpty()) {
                        return Verdict.NOT_APPLICABLE;
                    }
                    if (scope.workspace().follows(Convention.ONE_VARIANT_PER_ROW)
                            && row.entry().multinode()
                            && resolved.variants().size() > 1) {
                        return Verdict.disagree(
                                "A multinode row must select one variant, but this selects "
                                        + Words.list(resolved.variants().stream()
                                                .map(Recipe::variant)
                                                .toList()) + ". Name one of them.",
                                resolved.reference(),
                                resolved.variants().get(0).origin());
                    }
                    return Verdict.AGREE;
                });
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }
}
