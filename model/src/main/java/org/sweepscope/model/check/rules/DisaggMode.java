package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;

final class DisaggMode extends MultinodeRule {
    DisaggMode() {
        super(
                "disagg-mode",
                Severity.ERROR,
                "`disagg` says whether the recipe has separate prefill and decode workers. A disaggregated entry may also hold aggregated rows.",
                "The results are published as the wrong kind of deployment.");
        coverLlmd();
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.roles().isEmpty()) {
            return Verdict.unknown("the recipe has no roles");
        }
        Entry entry = row.entry();
        boolean amongDisaggregated = !recipe.disaggregated()
                && !row.disaggregated()
                && entry.rows().stream().anyMatch(Row::disaggregated);
        if (entry.disagg() == recipe.disaggregated() || amongDisaggregated) {
            return Verdict.AGREE;
        }
        return Verdict.disagree(
                "disagg is %s, but the recipe is %s. Set disagg: %s, in an entry of its own if other rows differ, or give the recipe %s."
                        .formatted(
                                entry.disagg(),
                                recipe.disaggregated() ? "disaggregated" : "aggregated",
                                recipe.disaggregated(),
                                recipe.disaggregated() ? "one aggregated role" : "prefill and decode roles"),
                entry.get(MasterField.DISAGG).written(),
                recipe.roles().get(0).argsPlace());
    }
}
