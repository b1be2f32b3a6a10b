package org.sweepscope.model.check;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

/** A rule that compares a row with each recipe variant that it runs. */
public abstract class RecipeRule extends RowRule {
    private static final Pattern KEY_BEFORE = Pattern.compile("\\s*([\\w-]+):\\s*");

    private boolean coversLlmd;

    protected RecipeRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    /** Says that the rule reads only what an llm-d recipe has too: workers, nodes, arguments and variables. */
    protected final void coverLlmd() {
        coversLlmd = true;
    }

    /** Decided from the master alone, so that a row with no recipe to read is counted as not judged. */
    protected boolean appliesTo(Scope scope, Row row) {
        return true;
    }

    protected abstract Verdict judge(Scope scope, Row row, Recipe recipe);

    /** For a row that names no recipe. */
    protected Verdict judgeScript(Scope scope, Row row) {
        return Verdict.unknown(new RecipeLink.None().obstacle());
    }

    /** For the rule that looks at all variants together; by default each is judged alone. */
    protected Verdict judge(Scope scope, Row row, List<Recipe> variants) {
        if (variants.size() == 1) {
            return Verdict.attempt(() -> judge(scope, row, variants.get(0)));
        }
        List<Verdict> each = variants.stream()
                .map(recipe -> Verdict.attempt(() -> judge(scope, row, recipe)))
                .toList();
        Verdict all = Verdict.all(each, verdict -> verdict);
        // One master value serves all variants, so it is certain only if they all want the same.
        return each.stream().allMatch(verdict -> Objects.equals(verdict.fix, all.fix)) ? all : all.withoutFix();
    }

    @Override
    protected final Verdict judge(Scope scope, Row row) {
        RecipeLink link = scope.workspace().recipeAsWritten(row);
        if (!appliesTo(scope, row)) {
            return Verdict.NOT_APPLICABLE;
        }
        if (link instanceof RecipeLink.Foreign && !link.compared().isEmpty()) {
            // A fix would take the file for a recipe of srt-slurm.
            return coversLlmd ? judge(scope, row, link.compared()).withoutFix() : Verdict.NOT_APPLICABLE;
        }
        if (link instanceof RecipeLink.None) {
            return judgeScript(scope, row);
        }
        if (!(link instanceof RecipeLink.Resolved resolved)) {
            return Verdict.unknown(link.obstacle());
        }
        List<Recipe> variants = row.scenario() == Scenario.VIDEO ? resolved.variants() : scope.running(row);
        Verdict verdict =
                variants.isEmpty() ? Verdict.unknown("no job finds its one variant") : judge(scope, row, variants);
        Optional<String> key = verdict.places.isEmpty() ? Optional.empty() : rewritten(scope, row, resolved, verdict);
        return key.isPresent()
                ? Verdict.unknown("the launcher rewrites the recipe's " + key.get())
                : verdict.about(resolved, info().severity());
    }

    /** The key of a value that the verdict objects to, if the job does not run with that value. */
    private static Optional<String> rewritten(Scope scope, Row row, RecipeLink.Resolved recipe, Verdict verdict) {
        return verdict.places.stream()
                .filter(place -> place.file().equals(recipe.file().source().file()))
                .map(place -> KEY_BEFORE
                        .matcher(place.source().text())
                        .region(place.source().lineStart(place.start()), place.start()))
                .filter(Matcher::matches)
                .map(line -> line.group(1))
                .filter(key -> scope.scripts().launchers().rewrites(row, key))
                .findFirst();
    }
}
