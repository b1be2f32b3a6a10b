package org.sweepscope.model.check.rules;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

/** A rule that reads a token in a recipe's name: its file's stem, or the name of its {@code override_} block. */
abstract class NameRule extends MultinodeRule {
    private final Pattern token;

    /** A token does not touch a letter or digit on either side. */
    NameRule(String id, Severity severity, String compares, String token) {
        super(id, severity, compares, "The name misleads, or the recipe was copied and not fully adapted.");
        this.token = Pattern.compile("(?<![a-z\\d])(?:" + token + ")(?![a-z\\d])", Pattern.CASE_INSENSITIVE);
    }

    abstract Verdict judge(Row row, Recipe recipe, MatchResult found, Span reference);

    @Override
    protected final Verdict judge(Scope scope, Row row, Recipe recipe) {
        String name = recipe.variant().isEmpty()
                ? recipe.title().replaceFirst("\\.ya?ml$", "")
                : recipe.variant().startsWith("override_") ? recipe.variant() : "";
        Span reference = ((RecipeLink.Resolved) scope.workspace().recipe(row)).reference();
        return token.matcher(name)
                .results()
                .findFirst()
                .map(found -> judge(row, recipe, found, reference))
                .orElse(Verdict.NOT_APPLICABLE);
    }
}
