package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RoleRule;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;

final class DpAttnMismatch extends RoleRule {
    DpAttnMismatch() {
        super(
                "dp-attn-mismatch",
                Severity.ERROR,
                "Each role's `dp-attn` says whether the recipe runs data-parallel attention.",
                "The results are published as the wrong kind of attention parallelism.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Row row, Worker worker, RecipeRole role) {
        Engine engine = Engine.of(role, row);
        return engine.acceptsDpAttention(worker.dpAttention())
                ? Verdict.AGREE
                : mismatch(
                        worker,
                        role,
                        Worker.DP_ATTN,
                        worker.dpAttention(),
                        engine.dpAttention(),
                        resizing(engine, worker));
    }
}
