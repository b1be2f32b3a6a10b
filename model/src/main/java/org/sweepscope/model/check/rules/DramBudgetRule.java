package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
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
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

final class DramBudgetRule extends RecipeRule {
    private static final double SLACK = 0.01;
    private static final int SHARE_DECIMALS = 4;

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
        if (size * ranks <= budget * (1 + SLACK) || matches(size, budget)) {
            return Verdict.AGREE;
        }
        YamlNode share = row.group().dramShare();
        if (matchedBefore(scope, row)) {
            return outgrown(scope, row, pool, budget);
        }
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

    private static boolean matches(double size, double budget) {
        return Math.abs(size - budget) <= Math.max(1, budget * SLACK);
    }

    /** Whether the share is unedited, and gave the size of its group's pools before they all changed. */
    private static boolean matchedBefore(Scope scope, Row row) {
        Workspace base = scope.baseline().start();
        if (base == null
                || !shareBefore(scope, row).equals(row.group().dramShare().asDecimal())) {
            return false;
        }
        try {
            double budget = DramBudget.totalGb(scope.workspace(), row);
            List<Double> before = pools(base, row);
            return before.size() == 1
                    && matches(before.get(0), budget)
                    && pools(scope.workspace(), row).size() == 1;
        } catch (UnreadableValue unknownPool) {
            return false;
        }
    }

    /** The different pool sizes in the row's group, as {@code workspace} has it. */
    private static List<Double> pools(Workspace workspace, Row row) {
        return workspace.entry(row.entry().key()).stream()
                .flatMap(entry -> entry.rows().stream())
                .filter(peer -> peer.group().path().equals(row.group().path()) && peer.offloadsToDram())
                .flatMap(peer ->
                        workspace.recipe(peer).variants().stream().flatMap(recipe -> Offload.of(peer, recipe).stream()))
                .map(offload -> offload.engine().hostMemory().value().doubleValue())
                .distinct()
                .toList();
    }

    /** The author's own way to count is known, so the share that follows the new size is too. */
    private static Verdict outgrown(Scope scope, Row row, Reading<BigDecimal> pool, double budget) {
        YamlNode share = row.group().dramShare();
        BigDecimal needed = share.asDecimal()
                .orElseThrow()
                .multiply(pool.value())
                .divide(BigDecimal.valueOf(budget), SHARE_DECIMALS, RoundingMode.UP)
                .stripTrailingZeros();
        boolean fits = needed.compareTo(BigDecimal.ONE) <= 0;
        Verdict wrong = Verdict.disagree(
                String.format(
                        Locale.ROOT,
                        "The pool is now %.0f GB, which %s. At %s it gives %.0f GB, the pool's earlier size.",
                        pool.value(),
                        fits ? "needs dram-utilization: " + needed.toPlainString() : "no dram-utilization would hold",
                        share.text(),
                        budget),
                share.written(),
                pool.place());
        return fits ? RecipeFixes.set(wrong, scope, share, needed.doubleValue()) : wrong;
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
        return Optional.ofNullable(scope.baseline().start())
                .flatMap(base -> base.entry(row.entry().key()))
                .stream()
                .flatMap(entry -> entry.groups().stream())
                .filter(group -> group.path().equals(row.group().path()))
                .findFirst()
                .flatMap(group -> group.dramShare().asDecimal());
    }
}
