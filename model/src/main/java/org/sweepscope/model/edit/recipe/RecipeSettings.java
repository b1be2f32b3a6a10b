package org.sweepscope.model.edit.recipe;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.SharedBlock;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Sets or removes any value of the recipes that rows run, eval recipes included. Every other row goes on running what it
 * ran: rows get a copy of a recipe that they share with it. Each method tells {@code notes} what was left out or copied.
 */
@Internal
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

    /** Leaves out recipes that lack what a value is a part of, such as a role or Mooncake, unless all do. */
    public static Editor set(
            Editor editor, Collection<RowId> rows, Map<YamlPath, String> texts, Consumer<String> notes) {
        List<Recipe> recipes = EntryRecipes.require(editor, rows);
        Set<YamlPath> placed = new HashSet<>();
        for (YamlPath path : texts.keySet()) {
            List<Recipe> without = recipes.stream()
                    .filter(recipe -> !new RecipeValues(recipe).hasPlaceFor(path))
                    .toList();
            if (without.size() < recipes.size()
                    && sharedBlock(editor, path.parent()).isEmpty()) {
                placed.add(path);
                without.stream()
                        .map(recipe -> "Left out " + recipe.title() + ", which has no " + path.parent() + ".")
                        .distinct()
                        .forEach(notes);
            }
            similar(recipes, path).ifPresent(near -> notes.accept(path + " is new. Did you mean " + near + "?"));
        }
        return change(
                editor,
                rows,
                notes,
                (row, values) -> texts.forEach((path, text) -> {
                    if (!placed.contains(path) || values.hasPlaceFor(path)) {
                        values.put(path, text);
                    }
                }));
    }

    /** Throws for a value that none of the rows has. */
    public static Editor unset(Editor editor, Collection<RowId> rows, List<YamlPath> paths, Consumer<String> notes) {
        List<Recipe> recipes = EntryRecipes.require(editor, rows);
        for (YamlPath path : paths) {
            if (recipes.stream().noneMatch(recipe -> new RecipeValues(recipe).has(path))) {
                throw new SweepscopeException("No recipe of " + EntryRecipes.keys(rows) + " sets " + path
                        + ", so there is nothing to remove."
                        + sharedBlock(editor, path)
                                .map(file -> " It comes from " + file
                                        + ", which goes under many recipes. Set another value instead.")
                                .or(() -> similar(recipes, path).map(near -> " Did you mean " + near + "?"))
                                .orElse(""));
            }
        }
        return change(editor, rows, notes, (row, values) -> paths.forEach(path -> values.put(path, null)));
    }

    /** Makes all assignments at once, so that rows which get the same values go on sharing a recipe. */
    public static Editor apply(Editor editor, List<Assignment> assignments, Consumer<String> notes) {
        List<RowId> rows = assignments.stream().map(Assignment::row).distinct().toList();
        Map<RowId, List<Assignment>> byRow = assignments.stream().collect(Collectors.groupingBy(Assignment::row));
        EntryRecipes.require(editor, rows);
        return change(
                editor,
                rows,
                notes,
                (row, values) -> byRow.getOrDefault(row, List.of())
                        .forEach(assignment -> values.put(assignment.path(), assignment.text())));
    }

    private static Editor change(
            Editor editor, Collection<RowId> rows, Consumer<String> notes, BiConsumer<RowId, RecipeValues> wanted) {
        EntryRecipes.unreached(editor, rows).forEach(notes);
        EntryRecipes.Wish wish = (row, recipe) -> {
            RecipeValues values = new RecipeValues(recipe);
            wanted.accept(row.id(), values);
            return values.settings();
        };
        return EntryRecipes.change(OwnRecipes.give(editor, rows, wish, notes), rows, wish);
    }

    /** The shared block that has a value for recipes which set none. */
    private static Optional<String> sharedBlock(Editor editor, YamlPath path) {
        Workspace workspace = editor.workspace();
        return Stream.of(SharedBlock.values())
                .flatMap(block -> workspace.file(block.path(workspace)).stream())
                .filter(file -> path.find(file.root()).isSet())
                .map(ParsedFile::path)
                .findFirst();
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
