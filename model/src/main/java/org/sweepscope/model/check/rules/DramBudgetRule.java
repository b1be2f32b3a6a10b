package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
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
                        "dram-utilization %s gives %.0f GB, but the recipe takes %s GB on each of %d ranks, %.0f GB in all. %s",
                        share.text(),
                        budget,
                        pool.value()
                                .setScale(1, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString(),
                        ranks,
                        size * ranks,
                        advice(scope, row, budget / ranks, size * ranks / budget)),
                share.written(),
                pool.place());
    }

    /** @param excess what the pool takes, as a multiple of the budget */
    private static String advice(Scope scope, Row row, double perRank, double excess) {
        BigDecimal share = row.group().dramShare().asDecimal().orElse(BigDecimal.ONE);
        double needed = Math.ceil(share.doubleValue() * excess * 100) / 100;
        String shrink = String.format(Locale.ROOT, "Shrink the pool to %.0f GB a rank", Math.floor(perRank));
        if (needed > 1) {
            return shrink + "; no share of the node's memory would hold it.";
        }
        return shrink
                + shareBefore(scope, row)
                        .filter(old -> old.compareTo(share) < 0)
                        .map(old -> String.format(
                                Locale.ROOT,
                                ". The rise from %s is not enough: this pool needs %.2f.",
                                old.toPlainString(),
                                needed))
                        .orElse(String.format(Locale.ROOT, ", or set dram-utilization: %.2f.", needed));
    }

    private static Optional<BigDecimal> shareBefore(Scope scope, Row row) {
        return Optional.ofNullable(scope.baseline().base())
                .flatMap(base -> base.entry(row.entry().key()))
                .stream()
                .flatMap(entry -> entry.groups().stream())
                .filter(group -> group.path().equals(row.group().path()))
                .findFirst()
                .flatMap(group -> group.dramShare().asDecimal());
    }
}
