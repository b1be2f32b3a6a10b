package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

final class GoldenAlMismatch extends ServerRule {
    GoldenAlMismatch() {
        super(
                "golden-al-mismatch",
                Severity.ERROR,
                "The acceptance length that an agentic row forces is its golden curve's value at the recipe's draft length, within 0.005.",
                "Speculation is simulated at the wrong rate, so the published throughput and latency are wrong.");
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
        Reading<BigDecimal> forced =
                acceptance == null ? null : acceptance.forced().orElse(null);
        if (acceptance == null || forced == null) {
            return Verdict.NOT_APPLICABLE;
        }
        GoldenCurve curve = acceptance.curve(scope).curve();
        Reading<Integer> drafts = acceptance.speculation().requireDraftLength();
        if (curve == null
                || curve.at(acceptance.mode(), drafts.value()).asDecimal().isEmpty()) {
            return Verdict.unknown("there is no golden value for it");
        }
        YamlNode golden = curve.at(acceptance.mode(), drafts.value());
        if (GoldenCurve.same(golden, forced.value())) {
            return Verdict.agree(acceptance.evidence(curve));
        }
        Verdict wrong = Verdict.disagree(
                "The acceptance length is forced to %s, but the %s runs %s, for which %s has %s under %s. That curve was chosen because %s.%s Use the curve's value, or change the draft length."
                        .formatted(
                                forced.evidence(),
                                holder(recipe),
                                drafts.evidence(),
                                curve.name(),
                                golden.text(),
                                acceptance.mode(),
                                curve.reason(),
                                origin(scope, curve, forced.value())),
                forced.place(),
                drafts.place(),
                golden.span());
        Row.Setting length = row.settings().get(Acceptance.LENGTH);
        return length != null
                        && Acceptance.requested(row).isPresent()
                        && onlyDraftsChanged(scope, row, length, drafts.value())
                ? RecipeFixes.set(wrong, scope, length.item(), Acceptance.LENGTH + "=" + golden.text())
                : wrong;
    }

    /** Whether the entry forced this length before the edits, and only at other draft lengths. Then the new draft length is meant. */
    private static boolean onlyDraftsChanged(Scope scope, Row row, Row.Setting length, int drafts) {
        Workspace base = scope.baseline().start();
        if (base == null) {
            return false;
        }
        List<Integer> before = base.entry(row.entry().key()).stream()
                .flatMap(entry -> entry.rows().stream())
                .filter(old -> Stream.ofNullable(old.settings().get(Acceptance.LENGTH))
                        .anyMatch(forced -> forced.value().equals(length.value())))
                .flatMap(old -> base.recipe(old).variants().stream().flatMap(recipe -> draftLength(old, recipe)))
                .toList();
        return !before.isEmpty() && !before.contains(drafts);
    }

    private static Stream<Integer> draftLength(Row row, Recipe recipe) {
        try {
            return Acceptance.of(row, recipe)
                    .map(old -> old.speculation().requireDraftLength().value())
                    .stream();
        } catch (UnreadableValue notStated) {
            return Stream.empty();
        }
    }

    /** A wrong value is usually right for another draft length, mode or curve of the same model. Elsewhere it is chance. */
    private static String origin(Scope scope, GoldenCurve chosen, BigDecimal length) {
        return Stream.concat(Stream.of(chosen), scope.curves().all().stream().filter(chosen::sameModel))
                .flatMap(curve -> curve.pointsWith(length).stream()
                        .map(point -> " %s is the value of %s%s."
                                .formatted(
                                        length.toPlainString(),
                                        point,
                                        curve.name().equals(chosen.name()) ? "" : " in " + curve.name())))
                .findFirst()
                .orElse("");
    }
}
