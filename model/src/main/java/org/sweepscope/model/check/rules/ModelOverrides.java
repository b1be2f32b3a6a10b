package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class ModelOverrides extends RecipeRule {
    ModelOverrides() {
        super(
                "model-overrides",
                Severity.INFO,
                "The engine's arguments do not override the model's configuration.",
                "What is measured may not be the model as published; a reviewer should look.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return Verdict.all(
                recipe.roles(),
                role -> Verdict.all(List.of("hf-overrides", "json-model-override-args"), name -> {
                    YamlNode value = new Arguments(role).get(name);
                    return value.isSet()
                            ? Verdict.disagree(
                                    "The recipe overrides the model's configuration with " + name + ".", value.span())
                            : Verdict.AGREE;
                }));
    }
}
