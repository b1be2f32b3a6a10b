package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.regex.MatchResult;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class FilenameTopology extends NameRule {
    FilenameTopology() {
        super(
                "filename-topology",
                Severity.WARNING,
                "`2p1d` or `ctx2…gen1` in a recipe's name counts its workers. `2p1d` may count its nodes instead.",
                "(\\d{1,4})p(\\d{1,4})d|ctx(\\d{1,4}+).*?(?<![a-z\\d])gen(\\d{1,4}+)[a-z\\d]*");
    }

    @Override
    Verdict judge(Row row, Recipe recipe, MatchResult found, Span reference) {
        int first = found.group(1) != null ? 1 : 3;
        List<Integer> named = List.of(Integer.valueOf(found.group(first)), Integer.valueOf(found.group(first + 1)));
        if (recipe.roles().size() != 2) {
            return Verdict.NOT_APPLICABLE;
        }
        Resources resources = new Resources(recipe, row);
        List<Integer> workers = recipe.roles().stream()
                .map(role -> resources.workers(role).value())
                .toList();
        if (named.equals(workers)
                || (first == 1
                        && named.equals(recipe.roles().stream()
                                .map(role -> role.nodes().asInt().orElse(0))
                                .toList()))) {
            return Verdict.AGREE;
        }
        RecipeRole differing = recipe.roles().get(named.get(0).equals(workers.get(0)) ? 1 : 0);
        return Verdict.disagree(
                "The recipe's name says %d prefill and %d decode workers, but it runs %d and %d. Rename it, or correct the counts."
                        .formatted(named.get(0), named.get(1), workers.get(0), workers.get(1)),
                reference,
                resources.workers(differing).place());
    }
}
