package org.sweepscope.model.edit.recipe;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** The recipe variants that rows run, eval recipes included, and edits across all of them. */
final class EntryRecipes {
    /** What a row wants of one variant that it runs. */
    interface Wish {
        List<Setting> of(Row row, Recipe recipe);
    }

    private EntryRecipes() {}

    static List<Recipe> of(Workspace workspace, Row row) {
        return Stream.concat(
                        isLocal(workspace.recipe(row)) ? VariantUse.running(workspace, row).stream() : Stream.empty(),
                        isLocal(workspace.evalRecipe(row))
                                ? workspace.evalRecipe(row).variants().stream()
                                : Stream.empty())
                .toList();
    }

    private static boolean isLocal(RecipeLink link) {
        return link instanceof RecipeLink.Resolved resolved && !resolved.borrowed();
    }

    /** The recipes of the rows. Throws if there is none. */
    static List<Recipe> require(Editor editor, Collection<RowId> rows) {
        List<Recipe> recipes = rows.stream()
                .flatMap(id -> of(editor.workspace(), editor.row(id)).stream())
                .toList();
        if (recipes.isEmpty()) {
            throw new SweepscopeException(
                    keys(rows) + " has no recipe in this checkout. " + String.join(" ", unreached(editor, rows)));
        }
        return recipes;
    }

    static List<RowId> rows(Editor editor, Collection<String> keys) {
        return keys.stream()
                .flatMap(key -> editor.workspace().requireEntry(key).rows().stream())
                .map(Row::id)
                .toList();
    }

    static String keys(Collection<RowId> rows) {
        return Words.list(rows.stream().map(RowId::key).distinct().toList());
    }

    /** Says which rows have a recipe that is out of reach, and why. */
    static List<String> unreached(Editor editor, Collection<RowId> ids) {
        Workspace workspace = editor.workspace();
        boolean several = ids.stream().map(RowId::key).distinct().count() > 1;
        Map<String, List<Integer>> rows = ids.stream()
                .map(editor::row)
                .filter(row -> of(workspace, row).isEmpty())
                .collect(Collectors.groupingBy(
                        row -> (several ? " of " + row.entry().key() : "") + ": "
                                + (isLocal(workspace.recipe(row))
                                        ? "no job finds its one variant"
                                        : workspace.recipe(row).obstacle()),
                        TreeMap::new,
                        Collectors.mapping(row -> row.index() + 1, Collectors.toList())));
        return rows.entrySet().stream()
                .map(same -> "No recipe was changed for " + Words.named("row", same.getValue()) + same.getKey() + ".")
                .toList();
    }

    static Editor change(Editor editor, Collection<RowId> rows, Wish wish) {
        Map<String, Map<String, List<Setting>>> byFile = new LinkedHashMap<>();
        for (Row row : rows.stream().map(editor::row).toList()) {
            for (Recipe recipe : of(editor.workspace(), row)) {
                List<Setting> wanted = wish.of(row, recipe);
                if (!wanted.isEmpty()) {
                    byFile.computeIfAbsent(recipe.file(), file -> new LinkedHashMap<>())
                            .put(recipe.variant(), wanted);
                }
            }
        }
        Editor next = editor;
        for (Map.Entry<String, Map<String, List<Setting>>> file : byFile.entrySet()) {
            next = VariantEdits.apply(next, file.getKey(), file.getValue(), true);
        }
        return next;
    }
}
