package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.matrix.DramBudget;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class DramBudgetRule extends RecipeRule {
    private static final double SLACK = 0.01;

    DramBudgetRule() {
        super(
                "dram-budget",
                Severity.WARNING,
                "The recipe's offload pool fits the row's share of host memory. The pool's size times its ranks may pass the share by 1%, or the size alone may equal it.",
                "The run takes more host memory than the results report, and may exhaust the node.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.offloading().equals("dram") && row.group().dramShare().isSet();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Offload offload = Offload.of(row, recipe).orElse(null);
        if (offload == null) {
            return Offload.unknownConnectors(row, recipe).and(Verdict.unknown("the recipe states no pool size"));
        }
        Reading<BigDecimal> pool = offload.engine().hostMemory();
        double size = pool.value().doubleValue();
        double budget = DramBudget.totalGb(scope.workspace(), row);
        Resources resources = new Resources(recipe, row);
        int ranks = Math.min(
                resources.gpusPerWorker(recipe.roles().get(0)).value(),
                scope.workspace()
                        .runners()
                        .gpusPerNode(row.entry().runner())
                        .orElse(resources.gpusPerNode().value()));
        // Some authors give the size of one rank's pool, others that of the node's.
        if (size * ranks <= budget * (1 + SLACK) || Math.abs(size - budget) <= Math.max(1, budget * SLACK)) {
            return Verdict.AGREE;
        }
        YamlNode share = row.group().dramShare();
        return Verdict.disagree(
                String.format(
                        Locale.ROOT,
                        "dram-utilization %s gives %.0f GB, but the recipe takes %s GB on each of %d ranks, %.0f GB in all. Raise it, or shrink the pool.",
                        share.text(),
                        budget,
                        pool.value()
                                .setScale(1, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString(),
                        ranks,
                        size * ranks),
                share.written(),
                pool.place());
    }
}
