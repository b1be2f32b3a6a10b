package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Locale;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.YamlNode;

final class SeqLenMismatch extends RecipeRule {
    SeqLenMismatch() {
        super(
                "seq-len-mismatch",
                Severity.ERROR,
                "A fixed-length row's `isl` and `osl` are the recipe's.",
                "The recipe's lengths run, and are published under the master's.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.FIXED;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return Verdict.all(List.of(MasterField.ISL, MasterField.OSL), field -> {
            String name = field.key();
            YamlNode declared = row.get(field);
            YamlNode runs =
                    recipe.at("benchmark", name).or(recipe.at("benchmark", "env", name.toUpperCase(Locale.ROOT)));
            if (!runs.isSet()) {
                return Verdict.NOT_APPLICABLE;
            }
            return row.integer(field) == UnreadableValue.integer(runs, "the recipe's " + name)
                    ? Verdict.AGREE
                    : Verdict.disagree(
                            "%s is %s, but the recipe runs %s. Correct the group's %1$s, or the recipe's benchmark.%1$s."
                                    .formatted(name, declared.text(), runs.text()),
                            declared.written(),
                            runs.span());
        });
    }
}
