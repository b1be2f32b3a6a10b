package org.sweepscope.model.check;

import java.util.List;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resize;
import org.sweepscope.model.engine.RoleChange;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;

/** A rule that compares each worker block of a multinode row with its role in the recipe. */
public abstract class RoleRule extends MultinodeRule {
    private static final String ARGUMENTS = "correct the recipe's arguments";

    protected RoleRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
        coverLlmd();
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

    /**
     * "decode tp is 4, but the recipe runs tensor-parallel-size 8. Set tp: 8, or give the recipe tensor-parallel-size: 4."
     *
     * @param inRecipe the other way out, which completes "or…"
     */
    protected static Verdict mismatch(
            Worker worker, RecipeRole role, String field, Object declared, Reading<?> runs, String inRecipe) {
        String stated = worker.node().get(field).isSet() ? "is " + declared : "is not set, which means " + declared;
        return Verdict.disagree(
                        "%s %s %s, but the recipe runs %s. Set %s: %s, or %s."
                                .formatted(role.role(), field, stated, runs.evidence(), field, runs.value(), inRecipe),
                        worker.place(field),
                        runs.place())
                .fixedBy(new Fix.SetValue(
                        worker.node().span().file(), worker.path().key(field), runs.value()));
    }

    protected static Verdict mismatch(Worker worker, RecipeRole role, String field, Object declared, Reading<?> runs) {
        return mismatch(worker, role, field, declared, runs, ARGUMENTS);
    }

    /** The other way out of a mismatch of parallelism: the arguments that would run what the worker declares. */
    protected static String resizing(Engine engine, Worker worker) {
        try {
            List<String> arguments = new Resize(engine, worker)
                    .changes().stream().map(RoleChange::describe).toList();
            return arguments.isEmpty() ? ARGUMENTS : "give the recipe " + Words.list(arguments);
        } catch (UnreadableValue anotherSize) {
            return ARGUMENTS;
        }
    }
}
