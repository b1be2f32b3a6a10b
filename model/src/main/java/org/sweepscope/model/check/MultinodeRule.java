package org.sweepscope.model.check;

import org.sweepscope.model.workspace.Row;

/** A recipe rule for multinode rows. For single-node rows, picking the variant has already compared the same. */
public abstract class MultinodeRule extends RecipeRule {
    protected MultinodeRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.entry().multinode();
    }
}
