package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.regex.Pattern;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

final class ModelOverrides extends ServerRule {
    private static final Pattern SKIPS_WORK = Pattern.compile("index|layer|expert|head|top_?k|window|skip");

    ModelOverrides() {
        super(
                "model-overrides",
                Severity.INFO,
                "The engine's arguments do not override the model's configuration. An override of layers, experts, heads or the indexer is a warning.",
                "What is measured may not be the model as published; a reviewer should look.");
        policy();
        coverLlmd();
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.OVERRIDES);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return Verdict.all(
                recipe.roles(),
                role -> Verdict.all(List.of("hf-overrides", "json-model-override-args"), name -> {
                    YamlNode value = new Arguments(role).get(name);
                    return value.isSet() ? overridden(recipe, name, value) : Verdict.AGREE;
                }));
    }

    private static Verdict overridden(Recipe recipe, String name, YamlNode value) {
        String written = value instanceof YamlScalar ? value.text() : String.valueOf(value.plain());
        Verdict verdict = Verdict.disagree(
                "The %s overrides the model's configuration with %s %s.".formatted(holder(recipe), name, written),
                value.span());
        return SKIPS_WORK.matcher(written).find() ? verdict.as(Severity.WARNING) : verdict;
    }
}
