package org.sweepscope.model.check.rules;

import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

final class GoldenAlMissing extends RecipeRule {
    GoldenAlMissing() {
        super(
                "golden-al-missing",
                Severity.ERROR,
                "An agentic row whose schema 1 recipe speculates forces an acceptance length. With schema 2 the launcher does.",
                "The real acceptance rate runs, so the results are not comparable with others.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC && !scope.curves().isEmpty();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Acceptance acceptance =
                recipe.schema() > 1 ? null : Acceptance.of(row, recipe).orElse(null);
        if (acceptance == null || acceptance.speculation().adaptive()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (acceptance.forced().isPresent()) {
            return Verdict.AGREE;
        }
        GoldenCurve curve = acceptance.curve(scope).curve();
        Reading<Integer> drafts = acceptance.speculation().draftLength();
        String golden = curve == null
                        || drafts == null
                        || !curve.at(acceptance.mode(), drafts.value()).isSet()
                ? "the golden one"
                : "%s, from %s at %s; that curve was chosen because %s"
                        .formatted(
                                curve.at(acceptance.mode(), drafts.value()).text(),
                                curve.name(),
                                drafts.evidence(),
                                curve.reason());
        return Verdict.disagree(
                "The recipe speculates, but no acceptance length is forced. Force " + golden + ".",
                row.place(MasterField.SPEC_DECODING),
                acceptance.speculation().method().place());
    }
}
