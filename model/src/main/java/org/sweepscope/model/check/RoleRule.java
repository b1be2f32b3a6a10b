package org.sweepscope.model.check;

import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;

/** A rule that compares each worker block of a multinode row with its role in the recipe. */
public abstract class RoleRule extends MultinodeRule {
    protected RoleRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    protected abstract Verdict judge(Row row, Worker worker, RecipeRole role);

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.roles().isEmpty()) {
            return Verdict.unknown("the recipe has no roles");
        }
        return Verdict.all(
                recipe.roles(),
                role -> row.worker(role.role())
                        .map(worker -> judge(row, worker, role))
                        .orElse(Verdict.unknown("the row and the recipe have different roles")));
    }

    /** "decode tp is 4, but the recipe runs tensor-parallel-size 8. Set tp: 8." */
    protected static Verdict mismatch(Worker worker, RecipeRole role, String field, Object declared, Reading<?> runs) {
        String stated = worker.node().get(field).isSet() ? "is " + declared : "is not set, which means " + declared;
        return Verdict.disagree(
                        "%s %s %s, but the recipe runs %s. Set %s: %s."
                                .formatted(role.role(), field, stated, runs.evidence(), field, runs.value()),
                        worker.place(field),
                        runs.place())
                .fixedBy(new Fix.SetValue(
                        worker.node().span().file(), worker.path().key(field), runs.value()));
    }
}
