package org.sweepscope.model.check.rules;

import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class GoldenCurveMissing extends RecipeRule {
    GoldenCurveMissing() {
        super(
                "golden-curve-missing",
                Severity.ERROR,
                "An agentic row whose schema 2 recipe speculates selects exactly one golden curve, and that has its draft length.",
                "The launcher has no acceptance length to inject, and stops.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Acceptance acceptance =
                recipe.schema() == 1 ? null : Acceptance.of(row, recipe).orElse(null);
        if (acceptance == null || acceptance.speculation().adaptive()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (scope.curves().isEmpty()) {
            return Verdict.unknown("the checkout has no golden curves");
        }
        GoldenCurves.Choice choice = acceptance.curve(scope);
        GoldenCurve curve = choice.curve();
        if (curve == null) {
            return Verdict.disagree(
                    choice.problem() + " Collect a curve, or speculate as an existing one does.",
                    row.place(MasterField.SPEC_DECODING),
                    acceptance.speculation().method().place());
        }
        Reading<Integer> drafts = acceptance.speculation().requireDraftLength();
        YamlNode golden = curve.at(acceptance.mode(), drafts.value());
        return golden.isSet()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The recipe runs %s, but %s has no %s value for that. That curve was chosen because %s. Use a draft length that it has, or extend it."
                                .formatted(drafts.evidence(), curve.name(), acceptance.mode(), curve.reason()),
                        row.place(MasterField.SPEC_DECODING),
                        drafts.place(),
                        golden.span());
    }
}
