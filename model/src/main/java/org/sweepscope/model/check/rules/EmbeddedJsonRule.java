package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.YamlException;

final class EmbeddedJsonRule extends RecipeRule {
    EmbeddedJsonRule() {
        super(
                "embedded-json",
                Severity.ERROR,
                "vLLM arguments that hold JSON in a string are valid JSON.",
                "The engine does not start.");
        coverLlmd();
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return UpstreamFacts.binds("embedded-json", row.entry().framework());
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return Verdict.all(
                recipe.roles(),
                role -> Verdict.all(Engine.of(role, row).jsonArguments().entrySet(), argument -> {
                    try {
                        EmbeddedJson.read(argument.getValue());
                        return Verdict.AGREE;
                    } catch (YamlException e) {
                        return Verdict.disagree(
                                "%s %s is not valid JSON: %s.".formatted(role.role(), argument.getKey(), e.problem()),
                                e.span());
                    }
                }));
    }
}
