package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class ContextTooShort extends RecipeRule {
    ContextTooShort() {
        super(
                "context-too-short",
                Severity.ERROR,
                "The engine's length limit holds a fixed-length request: `isl` for prefill, `isl` + `osl` otherwise.",
                "Requests are refused or cut short.");
        coverLlmd();
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.FIXED;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {

        if (recipe.roles().stream()
                .allMatch(role -> Engine.of(role, row).lengthLimit().asInt().orElse(0) <= 0)) {
            return Verdict.unknown("the recipe sets no length limit");
        }
        return Verdict.all(recipe.roles(), role -> {
            YamlNode limit = Engine.of(role, row).lengthLimit();
            if (limit.asInt().orElse(0) <= 0) {
                return Verdict.NOT_APPLICABLE;
            }
            int needed =
                    row.integer(MasterField.ISL) + (role.role() == Role.PREFILL ? 0 : row.integer(MasterField.OSL));
            return limit.asInt().getAsInt() >= needed
                    ? Verdict.AGREE
                    : Verdict.disagree(
                            "%s must hold %d tokens, but the recipe limits it to %s. Raise the limit, or point the row at a recipe for these lengths."
                                    .formatted(role.role(), needed, limit.text()),
                            row.get(MasterField.ISL).written(),
                            limit.span());
        });
    }
}
