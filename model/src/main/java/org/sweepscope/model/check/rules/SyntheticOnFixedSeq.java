package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

final class SyntheticOnFixedSeq extends ServerRule {
    SyntheticOnFixedSeq() {
        super(
                "synthetic-on-fixed-seq",
                Severity.INFO,
                "A fixed-length row forces no acceptance length.",
                "Upstream allows it only by a reviewer's written exception.");
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.ACCEPTANCE);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.FIXED;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return Acceptance.of(row, recipe)
                .map(acceptance -> acceptance
                        .forced()
                        .map(forced -> Verdict.disagree(
                                "This fixed-length row forces the acceptance length " + forced.evidence()
                                        + ". Remove it, or cite the exception.",
                                forced.place()))
                        .orElse(Verdict.AGREE))
                .orElse(Verdict.NOT_APPLICABLE);
    }
}
