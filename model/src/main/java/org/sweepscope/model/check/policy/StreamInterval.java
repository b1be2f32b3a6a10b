package org.sweepscope.model.check.policy;

import java.util.List;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.rules.ServerRule;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

public final class StreamInterval extends ServerRule {
    private static final String ID = "stream-interval";

    public StreamInterval() {
        super(
                ID,
                Severity.ERROR,
                "No role of an agentic row has a `stream-interval` above upstream's limit, which is 60 tokens.",
                "Tokens reach the client in bursts, and upstream's sign-off rejects the pull request.");
        policy();
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.STREAM_INTERVAL);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return recipe.roles().isEmpty()
                ? Verdict.unknown("the recipe has no roles")
                : Verdict.all(recipe.roles(), role -> judge(scope.handbook(), role));
    }

    private static Verdict judge(Handbook handbook, RecipeRole role) {
        YamlNode interval = new Arguments(role).get(ID);
        if (!interval.isSet()) {
            return Verdict.agree("The " + role.role() + " role leaves stream-interval at the engine's default.");
        }
        if (!interval.text().matches("\\d{1,9}")) {
            return Verdict.unknown("its stream-interval is no whole number");
        }
        int limit = Integer.parseInt(handbook.list(ID, "limit").get(0));
        String fact = "The " + role.role() + " role has stream-interval " + interval.text();
        return Integer.parseInt(interval.text()) <= limit
                ? Verdict.agree(fact + ".")
                : handbook.breach(
                        ID,
                        Severity.ERROR,
                        "%s, but agentic runs may have at most %d. Lower it.".formatted(fact, limit),
                        interval.span());
    }
}
