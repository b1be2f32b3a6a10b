package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class GoldenCurveMissing extends ServerRule {
    GoldenCurveMissing() {
        super(
                "golden-curve-missing",
                Severity.ERROR,
                "An agentic row that speculates selects exactly one golden curve, and that has its draft length.",
                "The launcher has no acceptance length to inject, and stops. A length that a script or a schema 1 recipe forces has no source, which is a warning.");
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.SPECULATION, Topic.ACCEPTANCE);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Acceptance acceptance = Acceptance.of(row, recipe).orElse(null);
        if (acceptance == null || acceptance.speculation().adaptive()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (recipe.schema() > 1) {
            return judge(scope, acceptance, "");
        }
        // Where nothing is forced, golden-al-missing speaks.
        return acceptance
                .forced()
                .map(forced -> underAnotherName(scope, acceptance, forced.value())
                        .map(curve -> Verdict.agree(acceptance.evidence(curve)))
                        .orElseGet(() -> judge(
                                        scope,
                                        acceptance,
                                        "The forced length " + forced.evidence() + " has no golden source. ")
                                .as(Severity.WARNING)))
                .orElse(Verdict.NOT_APPLICABLE);
    }

    /** No launcher looks up a length that is written out, so its curve needs only the model and the method in its name. */
    private static Optional<GoldenCurve> underAnotherName(Scope scope, Acceptance acceptance, BigDecimal length) {
        Reading<Integer> drafts = acceptance.speculation().draftLength();
        if (drafts == null || acceptance.curve(scope).curve() != null) {
            return Optional.empty();
        }
        return scope.curves().all().stream()
                .filter(curve -> curve.isOf(
                                acceptance.row().entry().modelPrefix(),
                                acceptance.speculation().method().value())
                        && GoldenCurve.same(curve.at(acceptance.mode(), drafts.value()), length))
                .findFirst();
    }

    private static Verdict judge(Scope scope, Acceptance acceptance, String lead) {
        Row row = acceptance.row();
        if (scope.curves().isEmpty()) {
            return Verdict.unknown("the checkout has no golden curves");
        }
        GoldenCurves.Choice choice = acceptance.curve(scope);
        GoldenCurve curve = choice.curve();
        if (curve == null) {
            return Verdict.disagree(
                    lead + choice.problem() + " Collect a curve, or speculate as an existing one does.",
                    row.place(MasterField.SPEC_DECODING),
                    acceptance.speculation().method().place());
        }
        Reading<Integer> drafts = acceptance.speculation().requireDraftLength();
        YamlNode golden = curve.at(acceptance.mode(), drafts.value());
        return golden.isSet()
                ? Verdict.agree(lead.isEmpty() ? acceptance.evidence(curve) : "")
                : Verdict.disagree(
                        lead
                                + "The %s runs %s, but %s has no %s value for that. That curve was chosen because %s. Use a draft length that it has, or extend it."
                                        .formatted(
                                                holder(acceptance.recipe()),
                                                drafts.evidence(),
                                                curve.name(),
                                                acceptance.mode(),
                                                curve.reason()),
                        row.place(MasterField.SPEC_DECODING),
                        drafts.place(),
                        golden.span());
    }
}
