package org.sweepscope.model.check.rules;

import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class EngineMismatch extends MultinodeRule {
    EngineMismatch() {
        super(
                "engine-mismatch",
                Severity.ERROR,
                "`framework` names the recipe's engine.",
                "The results are published under another engine.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode framework = row.get(MasterField.FRAMEWORK);
        if (!framework.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        String spelledOut = Stream.of(framework.text().split("-", -1))
                .map(part -> UpstreamFacts.shortEngineNames().getOrDefault(part, part))
                .collect(Collectors.joining("-"));
        Predicate<RecipeRole> named = role -> spelledOut.contains(UpstreamFacts.label(role.engineName()));
        // A recipe that mixes engines is named after the one that generates.
        return Verdict.all(
                recipe.generation().stream().toList(),
                role -> named.test(role)
                        ? Verdict.AGREE
                        : Verdict.disagree(
                                "framework is %s, but the recipe runs %s. Correct the entry's framework, or the recipe's engine."
                                        .formatted(framework.text(), role.engineName()),
                                framework.written(),
                                role.engineNode().span()));
    }
}
