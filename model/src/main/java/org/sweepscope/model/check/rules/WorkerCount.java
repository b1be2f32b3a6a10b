package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.RoleRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;

final class WorkerCount extends RoleRule {
    WorkerCount() {
        super(
                "worker-count",
                Severity.ERROR,
                "Each role's `num-worker` is the recipe's number of workers; with an aggregated recipe, decode has none.",
                "The results are published under the wrong topology, and agentic throughput per GPU is wrong.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Verdict roles = super.judge(scope, row, recipe);
        if (recipe.role(Role.AGGREGATED).isEmpty() || !row.disaggregated()) {
            return roles;
        }
        Worker decode = row.worker(Role.DECODE).orElseThrow();
        RecipeRole only = recipe.role(Role.AGGREGATED).orElseThrow();
        return roles.and(Verdict.disagree(
                        "decode num-worker is %d, but the recipe is aggregated and runs no decode workers. Set num-worker: 0, or give the recipe prefill and decode roles."
                                .formatted(decode.count()),
                        decode.place(Worker.COUNT),
                        only.workers().isSet() ? only.workers().span() : only.argsPlace())
                .fixedBy(new Fix.SetValue(row.entry().file(), decode.path().key(Worker.COUNT), 0)));
    }

    @Override
    protected Verdict judge(Row row, Worker worker, RecipeRole role) {
        if (!role.workers().isSet()) {
            // In the newest recipes the master supplies the count.
            return role.recipe().schema() > 1
                    ? Verdict.NOT_APPLICABLE
                    : Verdict.unknown("the recipe states no worker count");
        }
        int workers = UnreadableValue.integer(role.workers(), "the recipe's worker count");
        if (worker.count() == workers
                || worker.count() == workers * Engine.of(role, row).workersPerEngine(worker.size(Dimension.TP))) {
            return Verdict.AGREE;
        }
        return mismatch(
                worker,
                role,
                Worker.COUNT,
                worker.count(),
                new Reading<>(workers, role.workers().span(), Words.count(workers, "worker")),
                "give the recipe " + Words.count(worker.count(), role.role() + " worker"));
    }
}
