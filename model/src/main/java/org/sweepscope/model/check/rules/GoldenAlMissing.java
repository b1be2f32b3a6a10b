package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.scripts.ScriptRecipes;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class GoldenAlMissing extends ServerRule {
    GoldenAlMissing() {
        super(
                "golden-al-missing",
                Severity.ERROR,
                "An agentic row whose script or schema 1 recipe speculates forces an acceptance length. With schema 2 the launcher does.",
                "The real acceptance rate runs, so the results are not comparable with others.");
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.SPECULATION, Topic.ACCEPTANCE);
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
        return Verdict.disagree(
                "The " + holder(recipe) + " speculates, but no acceptance length is forced. " + stranded(scope, row)
                        + advice(scope, acceptance),
                row.place(MasterField.SPEC_DECODING),
                acceptance.speculation().method().place());
    }

    /** For the author who did set a length, in the script that only submits the job. */
    private static String stranded(Scope scope, Row row) {
        return scope.scripts().link(row).paths().stream()
                .filter(path -> !scope.scripts().configuration(row).isEmpty()
                        && scope.scriptRecipes().concerns(path, List.of(Topic.ACCEPTANCE)))
                .findFirst()
                .map(path -> "%s sets one, but %s does not pass that into the container. "
                        .formatted(SlashPaths.name(path), ScriptRecipes.CONTAINER_JOB))
                .orElse("");
    }

    private static String advice(Scope scope, Acceptance acceptance) {
        GoldenCurves.Choice choice = acceptance.curve(scope);
        GoldenCurve curve = choice.curve();
        Reading<Integer> drafts = acceptance.speculation().draftLength();
        if (curve == null) {
            return choice.problem() + " Collect a curve first, and then force its value.";
        }
        if (drafts == null) {
            return "State a draft length, and force the value that " + curve.name() + " has for it.";
        }
        YamlNode golden = acceptance.golden(scope);
        return golden.isSet()
                ? "Force %s, from %s at %s; that curve was chosen because %s."
                        .formatted(golden.text(), curve.name(), drafts.evidence(), curve.reason())
                : "%s has no value for %s. Use a draft length that it has, or extend it."
                        .formatted(curve.name(), drafts.evidence());
    }
}
