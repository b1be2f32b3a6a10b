package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

/** Agentic rows are left out: their concurrency counts sessions, which are not always waiting for a request. */
final class ConcAboveCapacity extends RecipeRule {
    /** Some requests are always in prefill, so disaggregated sweeps ask for a fifth or a quarter more on purpose. */
    private static final double WITH_PREFILL = 1.25;

    ConcAboveCapacity() {
        super(
                "conc-above-capacity",
                Severity.INFO,
                "A fixed-length row's concurrency is no more than the workers that generate run at once, or a quarter more if others do the prefill.",
                "The other requests queue, which adds to the time to first token and not to throughput.");
        coverLlmd();
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.FIXED;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return judge(row, recipe, concurrencies(scope, row, recipe));
    }

    private static Verdict judge(Row row, Recipe recipe, Stream<Integer> concurrencies) {
        RecipeRole role = recipe.generation().orElse(null);
        Reading<Integer> each =
                role == null ? null : Engine.of(role, row).capacity().orElse(null);
        if (role == null || each == null) {
            return Verdict.unknown(
                    "the " + ServerRule.holder(recipe) + " states no number as its limit on running requests");
        }
        int workers = row.entry().multinode()
                ? new Resources(recipe, row).workers(role).value()
                : 1;
        long capacity = (long) workers * each.value();
        double allowed = recipe.disaggregated() ? capacity * WITH_PREFILL : capacity;
        List<Integer> above =
                concurrencies.filter(conc -> conc > allowed).sorted().toList();
        return above.isEmpty()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "At concurrency %s, only %d requests generate at once: the %s runs %s with %s. Raise the limit or lower the concurrency, unless the queue is meant."
                                .formatted(
                                        Words.list(above),
                                        capacity,
                                        ServerRule.holder(recipe),
                                        Words.count(workers, role.role() + " worker"),
                                        each.evidence()),
                        row.concurrencyNode().written(),
                        each.place());
    }

    /** A limit that follows from the concurrency, as most do, is not literal and so not read. */
    @Override
    protected Verdict judgeScript(Scope scope, Row row) {
        if (row.entry().multinode()) {
            return Verdict.unknown("a multinode script computes its limit on running requests");
        }
        return ServerRule.eachServer(scope, row, List.of(), recipe -> {
            RecipeRole role = recipe.generation().orElseThrow();
            // Data parallelism multiplies some limits, and may be set in a file that the script writes.
            return row.workers().get(0).dpAttention()
                            && !Engine.of(role, row).dpAttention().value()
                    ? Verdict.unknown("the script does not state its data parallelism literally")
                    : judge(row, recipe, row.concurrencies().stream());
        });
    }

    /** Those that this variant runs. */
    private static Stream<Integer> concurrencies(Scope scope, Row row, Recipe recipe) {
        if (!row.entry().multinode()) {
            return VariantChoice.of(scope.workspace(), row).stream()
                    .filter(choice -> choice.picked()
                            .filter(picked -> picked.variant().equals(recipe.variant()))
                            .isPresent())
                    .map(VariantChoice::conc);
        }
        YamlNode stated = recipe.at("benchmark", "concurrencies");
        return stated.isSet() ? ConcMismatch.values(stated) : row.concurrencies().stream();
    }
}
