package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class SingleNodeVariant extends RowRule {
    SingleNodeVariant() {
        super(
                "single-node-variant",
                Severity.ERROR,
                "For each job of a single-node row, exactly one variant of the recipe has its engine, parallelism, speculation and concurrency.",
                "The launcher cannot choose, and the job fails.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        RecipeLink link = scope.workspace().recipe(row);
        if (row.entry().multinode() || link instanceof RecipeLink.Foreign) {
            return Verdict.NOT_APPLICABLE;
        }
        if (link.variants().isEmpty()) {
            return Verdict.unknown(link.obstacle());
        }
        List<VariantChoice> failed = VariantChoice.of(scope.workspace(), row).stream()
                .filter(choice -> choice.picked().isEmpty())
                .toList();
        return Verdict.AGREE.and(Verdict.all(
                failed.stream()
                        .collect(
                                Collectors.groupingBy(choice -> choice.fitting().isEmpty()))
                        .values(),
                alike -> explain(row, alike)));
    }

    /** Jobs that fail the same way nearly always have one cause, so the first stands for all. */
    private static Verdict explain(Row row, List<VariantChoice> alike) {
        VariantChoice first = alike.get(0);
        String jobs = Words.list(alike.stream().map(VariantChoice::conc).toList());
        Span place = row.concurrencyNode().written();
        if (!first.fitting().isEmpty()) {
            return Verdict.disagree(
                    "Several variants fit concurrency %s: at %d, %s. Tell them apart by CONC, or select one."
                            .formatted(
                                    jobs,
                                    first.conc(),
                                    Words.list(first.fitting().stream()
                                            .map(Recipe::variant)
                                            .toList())),
                    place,
                    first.fitting().get(0).origin());
        }
        VariantChoice.Misfit nearest = first.misfits().get(0);
        return Verdict.disagree(
                "No variant fits concurrency %s. The nearest%s is %s, but %s. Add a variant, or correct the row."
                        .formatted(
                                jobs,
                                alike.size() > 1 ? " for " + first.conc() : "",
                                nearest.variant().title(),
                                nearest.failures().stream().map(Reading::value).collect(Collectors.joining("; "))),
                place,
                nearest.failures().get(0).place());
    }
}
