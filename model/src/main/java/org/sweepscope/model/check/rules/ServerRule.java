package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.function.Function;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.scripts.ScriptRecipe;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;

/** A recipe rule that also judges the rows that scripts launch, wherever the script is literal on the rule's topics. */
@Internal
public abstract class ServerRule extends RecipeRule {
    protected ServerRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    protected abstract List<Topic> topics(Row row);

    @Override
    protected final Verdict judgeScript(Scope scope, Row row) {
        return eachServer(scope, row, topics(row), recipe -> judge(scope, row, recipe));
    }

    /** Judges each server that the row's script may start, unless one of the topics is in doubt there. */
    static Verdict eachServer(Scope scope, Row row, List<Topic> topics, Function<Recipe, Verdict> judge) {
        ScriptLink link = scope.scripts().link(row);
        if (link.paths().isEmpty()) {
            return Verdict.unknown(link.obstacle());
        }
        List<ScriptRecipe> servers = scope.scriptRecipes().of(row, topics);
        if (servers.isEmpty()) {
            return Verdict.unknown("the script's server command was not found");
        }
        return Verdict.all(
                servers,
                server -> topics.stream()
                        .filter(server.doubts()::containsKey)
                        .findFirst()
                        .map(topic -> Verdict.unknown(server.doubts().getOrDefault(topic, "")))
                        .orElseGet(() -> judge.apply(server.recipe())));
    }

    @Override
    protected final Verdict judge(Scope scope, Row row, List<Recipe> variants) {
        Verdict own = super.judge(scope, row, variants);
        return scope.scripts().setupScripts(row).stream()
                        .anyMatch(path -> scope.scriptRecipes().concerns(path, topics(row)))
                ? own.and(Verdict.unknown("its setup script may change what the recipe says"))
                : own;
    }

    /** The word for where the settings stand. */
    static String holder(Recipe recipe) {
        return recipe.file().endsWith(".sh") ? "script" : "recipe";
    }
}
