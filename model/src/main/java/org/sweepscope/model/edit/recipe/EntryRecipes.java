package org.sweepscope.model.edit.recipe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** The recipe variants that an entry runs, eval recipes included, and edits across all of them. */
final class EntryRecipes {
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

    /** Says which rows have a recipe that is out of reach, and why. */
    static List<String> unreached(Workspace workspace, Entry entry) {
        Map<String, List<Integer>> rows = entry.rows().stream()
                .filter(row -> of(workspace, row).isEmpty())
                .collect(Collectors.groupingBy(
                        row -> isLocal(workspace.recipe(row))
                                ? "no job finds its one variant"
                                : workspace.recipe(row).obstacle(),
                        TreeMap::new,
                        Collectors.mapping(row -> row.index() + 1, Collectors.toList())));
        return rows.entrySet().stream()
                .map(same -> "No recipe was changed for " + (same.getValue().size() == 1 ? "row " : "rows ")
                        + Words.list(same.getValue()) + ": " + same.getKey() + ".")
                .toList();
    }

    static Editor change(Editor editor, String key, BiFunction<Row, Recipe, List<Setting>> settings) {
        Map<String, Map<String, List<Setting>>> byFile = new LinkedHashMap<>();
        for (Row row : editor.workspace().requireEntry(key).rows()) {
            for (Recipe recipe : of(editor.workspace(), row)) {
                List<Setting> wanted = settings.apply(row, recipe);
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

    /** Gives the entry copies of those variants that other entries run too and that would change. */
    static Editor unshared(Editor editor, String key, BiFunction<Row, Recipe, List<Setting>> settings) {
        Editor next = editor;
        for (Row listed : editor.workspace().requireEntry(key).rows()) {
            Workspace workspace = next.workspace();
            Row row = next.row(listed.id());
            List<Recipe> variants = workspace.recipe(row).variants();
            if (!row.entry().multinode() || !isLocal(workspace.recipe(row)) || variants.size() != 1) {
                continue;
            }
            Recipe recipe = variants.get(0);
            Map<Boolean, List<Row>> own =
                    VariantUse.rows(workspace, recipe.file()).getOrDefault(recipe.variant(), List.of()).stream()
                            .collect(Collectors.partitioningBy(
                                    user -> user.entry().key().equals(key)));
            if (!own.getOrDefault(false, List.of()).isEmpty()
                    && !settings.apply(row, recipe).stream().allMatch(setting -> setting.holdsIn(recipe.root()))) {
                VariantCopy copy = VariantCopy.of(next, recipe, row, List.of());
                for (Row user : own.getOrDefault(true, List.of())) {
                    copy = copy.runBy(user.id());
                }
                next = copy.editor();
            }
        }
        return next;
    }
}
