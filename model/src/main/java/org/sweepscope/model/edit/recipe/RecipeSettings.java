package org.sweepscope.model.edit.recipe;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Sets or removes any value of the recipes that rows run, eval recipes included. Every other row goes on running what it
 * ran: rows get a copy of a recipe that they share with it. Each method tells {@code notes} what was left out or copied.
 */
public final class RecipeSettings {
    /**
     * What one row's recipes should have.
     *
     * @param path from the resolved recipe's root; it may go on into JSON in a string
     * @param text the value as it was typed; null removes it
     */
    public record Assignment(
            RowId row, YamlPath path, @Nullable String text) {}

    private RecipeSettings() {}

    public static Editor set(
            Editor editor, Collection<RowId> rows, YamlPath path, String text, Consumer<String> notes) {
        return apply(editor, forAll(rows, path, text), notes);
    }

    /** Throws if none of the rows has the value. */
    public static Editor unset(Editor editor, Collection<RowId> rows, YamlPath path, Consumer<String> notes) {
        Editor edited = apply(editor, forAll(rows, path, null), notes);
        if (edited.draft().sameAs(editor.draft())) {
            List<String> known = EntryRecipes.require(editor, rows).stream()
                    .flatMap(recipe -> RecipeValues.of(recipe.root()).keySet().stream())
                    .map(YamlPath::toString)
                    .toList();
            throw new SweepscopeException("No recipe of " + EntryRecipes.keys(rows) + " sets " + path
                    + ", so there is nothing to remove."
                    + Words.nearest(path.toString(), known, 2)
                            .map(near -> " Did you mean " + near + "?")
                            .orElse(""));
        }
        return edited;
    }

    /** Makes all assignments at once, so that rows which get the same values go on sharing a recipe. */
    public static Editor apply(Editor editor, List<Assignment> assignments, Consumer<String> notes) {
        List<RowId> rows = assignments.stream().map(Assignment::row).distinct().toList();
        Map<RowId, List<Assignment>> byRow = assignments.stream().collect(Collectors.groupingBy(Assignment::row));
        EntryRecipes.require(editor, rows);
        EntryRecipes.unreached(editor, rows).forEach(notes);
        EntryRecipes.Wish wish = (row, recipe) -> settings(recipe, byRow.getOrDefault(row.id(), List.of()));
        return EntryRecipes.change(OwnRecipes.give(editor, rows, wish, notes), rows, wish);
    }

    private static List<Setting> settings(Recipe recipe, List<Assignment> assignments) {
        RecipeValues values = new RecipeValues(recipe);
        assignments.forEach(assignment -> values.put(assignment.path(), assignment.text()));
        return values.settings();
    }

    private static List<Assignment> forAll(Collection<RowId> rows, YamlPath path, @Nullable String text) {
        return rows.stream().map(row -> new Assignment(row, path, text)).toList();
    }
}
