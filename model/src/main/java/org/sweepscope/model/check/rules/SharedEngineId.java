package org.sweepscope.model.check.rules;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class SharedEngineId extends MultinodeRule {
    SharedEngineId() {
        super(
                "shared-engine-id",
                Severity.ERROR,
                "No literal vLLM `engine_id` reaches two workers.",
                "Peers cannot tell the workers apart, and KV transfers fail or go to the wrong one.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return super.appliesTo(scope, row)
                && UpstreamFacts.binds("shared-engine-id", row.entry().framework());
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Map<String, Integer> workers = new LinkedHashMap<>();
        Map<String, Span> places = new HashMap<>();
        for (RecipeRole role : recipe.roles()) {
            Set<String> inRole = new HashSet<>();
            for (YamlNode id : Engine.of(role, row).engineIds()) {
                // A placeholder is filled in for each worker.
                if (!id.text().contains("{") && !id.text().contains("$") && inRole.add(id.text())) {
                    workers.merge(
                            id.text(), new Resources(recipe, row).workers(role).value(), Integer::sum);
                    places.putIfAbsent(id.text(), id.span());
                }
            }
        }
        return Verdict.AGREE.and(Verdict.all(
                workers.entrySet(),
                id -> id.getValue() < 2
                        ? Verdict.AGREE
                        : Verdict.disagree(
                                "%d workers share the engine_id %s. Remove it, so that each makes its own."
                                        .formatted(id.getValue(), id.getKey()),
                                Objects.requireNonNull(places.get(id.getKey())))));
    }
}
