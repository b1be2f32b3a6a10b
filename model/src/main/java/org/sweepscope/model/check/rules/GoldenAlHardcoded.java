package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class GoldenAlHardcoded extends RecipeRule {
    GoldenAlHardcoded() {
        super(
                "golden-al-hardcoded",
                Severity.WARNING,
                "Neither a schema 2 recipe nor its row forces an acceptance length.",
                "The launcher injects the golden value, and upstream's policy forbids writing one.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.schema() == 1) {
            return Verdict.NOT_APPLICABLE;
        }
        Row.Setting inRow = row.settings().get(Acceptance.LENGTH);
        Verdict master = inRow == null
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The row sets " + Acceptance.LENGTH + ". Remove it.",
                        inRow.item().written());
        return master.and(Verdict.all(recipe.roles(), role -> {
            YamlNode written = Engine.of(role, row)
                    .acceptanceSetting()
                    .or(role.variable(Acceptance.LENGTH))
                    .or(role.variable("SGLANG_SIMULATE_ACC_METHOD"))
                    .or(role.variable("SGLANG_SIMULATE_ACC_TOKEN_MODE"))
                    .or(role.variable("TILERT_SIMULATE_ACC_METHOD"));
            return written.isSet()
                    ? Verdict.disagree(
                            "The recipe sets simulated acceptance itself, with " + written.text() + ". Remove it.",
                            written.span())
                    : Verdict.AGREE;
        }));
    }
}
