package org.sweepscope.model.check;

import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;

/** A rule that compares a row with each recipe variant that it runs. */
public abstract class RecipeRule extends RowRule {
    protected RecipeRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    /** Decided from the master alone, so that a row whose recipe cannot be read is counted as not judged. */
    protected boolean appliesTo(Scope scope, Row row) {
        return row.entry().multinode();
    }

    protected abstract Verdict judge(Scope scope, Row row, Recipe recipe);

    @Override
    protected final Verdict judge(Scope scope, Row row) {
        RecipeLink link = scope.workspace().recipe(row);
        if (link instanceof RecipeLink.None || link instanceof RecipeLink.Foreign || !appliesTo(scope, row)) {
            return Verdict.NOT_APPLICABLE;
        }
        return link.variants().isEmpty()
                ? Verdict.unknown(link.obstacle())
                : Verdict.all(link.variants(), recipe -> judge(scope, row, recipe));
    }
}
