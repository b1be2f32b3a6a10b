package org.sweepscope.model.edit.recipe;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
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

    /** Leaves out recipes that lack what the value is a part of, such as a role or Mooncake, unless all do. */
    public static Editor set(
            Editor editor, Collection<RowId> rows, YamlPath path, String text, Consumer<String> notes) {
        List<Recipe> recipes = EntryRecipes.require(editor, rows);
        Predicate<Recipe> hasPlace = recipe -> new RecipeValues(recipe).hasPlaceFor(path);
        Predicate<Recipe> taken = recipes.stream().anyMatch(hasPlace) ? hasPlace : recipe -> true;
        recipes.stream()
                .filter(taken.negate())
                .map(recipe -> "Left out " + recipe.title() + ", which has no " + path.parent() + ".")
                .distinct()
                .forEach(notes);
        similar(recipes, path).ifPresent(near -> notes.accept(path + " is new. Did you mean " + near + "?"));
        return change(
                editor,
                rows,
                (row, recipe) -> settings(
                        recipe, taken.test(recipe) ? List.of(new Assignment(row.id(), path, text)) : List.of()),
                notes);
    }

    /** Throws if none of the rows has the value. */
    public static Editor unset(Editor editor, Collection<RowId> rows, YamlPath path, Consumer<String> notes) {
        Editor edited = apply(
                editor,
                rows.stream().map(row -> new Assignment(row, path, null)).toList(),
                notes);
        if (edited.draft().sameAs(editor.draft())) {
            throw new SweepscopeException("No recipe of " + EntryRecipes.keys(rows) + " sets " + path
                    + ", so there is nothing to remove."
                    + similar(EntryRecipes.require(editor, rows), path)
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
        return change(editor, rows, (row, recipe) -> settings(recipe, byRow.getOrDefault(row.id(), List.of())), notes);
    }

    private static Editor change(
            Editor editor, Collection<RowId> rows, EntryRecipes.Wish wish, Consumer<String> notes) {
        EntryRecipes.unreached(editor, rows).forEach(notes);
        return EntryRecipes.change(OwnRecipes.give(editor, rows, wish, notes), rows, wish);
    }

    private static List<Setting> settings(Recipe recipe, List<Assignment> assignments) {
        RecipeValues values = new RecipeValues(recipe);
        assignments.forEach(assignment -> values.put(assignment.path(), assignment.text()));
        return values.settings();
    }

    /** For a path that no recipe has, the one that was probably meant. */
    private static Optional<String> similar(List<Recipe> recipes, YamlPath path) {
        String typed = path.toString();
        List<String> known = recipes.stream()
                .flatMap(recipe -> RecipeValues.of(recipe.root()).keySet().stream())
                .map(YamlPath::toString)
                .toList();
        return Words.nearest(typed, known, 2)
                .filter(near -> !near.replace('_', '-').equals(typed.replace('_', '-')));
    }
}
