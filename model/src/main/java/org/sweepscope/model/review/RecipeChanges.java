package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** Which rows resolve to other recipes than before, how, and through which files. */
final class RecipeChanges {
    private final Map<Row, List<EntryChange.RecipeDiff>> diffs = new HashMap<>();
    private final Map<String, Set<String>> reached = new TreeMap<>();

    RecipeChanges(Workspace base, Workspace head, Pairs<Row> rows) {
        for (Row row : head.rows()) {
            rows.baseOf(row).ifPresent(old -> compare(row, RowRecipes.of(base, old), RowRecipes.of(head, row)));
        }
    }

    private void compare(Row row, RowRecipes before, RowRecipes after) {
        if (after.sameAs(before)) {
            return;
        }
        diffs.put(row, diff(before.variants(), after.variants()));
        for (ParsedFile file : after.files()) {
            if (before.files().stream().noneMatch(old -> old.root().sameValue(file.root()))) {
                reached.computeIfAbsent(file.path(), unseen -> new LinkedHashSet<>())
                        .add(row.entry().key());
            }
        }
    }

    private static List<EntryChange.RecipeDiff> diff(List<Recipe> before, List<Recipe> after) {
        Pairs<Recipe> pairs =
                new Pairs<>(before, after).by(recipe -> recipe.root().plain()).by(Recipe::title);
        List<Recipe> gone = pairs.removed();
        pairs.by(Recipe::title, now -> mostAlike(gone, now).title()).by(recipe -> true);
        List<EntryChange.RecipeDiff> found = new ArrayList<>();
        for (Recipe now : after) {
            Optional<Recipe> old = pairs.baseOf(now);
            if (old.isEmpty() || !old.get().root().sameValue(now.root())) {
                found.add(new EntryChange.RecipeDiff(
                        name(now),
                        TextDiff.unified(
                                "a/" + name(old.orElse(now)),
                                old.map(RecipeChanges::text).orElse(""),
                                "b/" + name(now),
                                text(now)),
                        old.map(was -> Values.differences(
                                        Values.of(was.root().plain()),
                                        Values.of(now.root().plain())))
                                .orElse(List.of("A new variant runs"))));
            }
        }
        pairs.removed()
                .forEach(old -> found.add(new EntryChange.RecipeDiff(
                        name(old), TextDiff.unified("a/" + name(old), text(old), "b/" + name(old), ""))));
        return found;
    }

    /** A new variant is shown against the one that it was most likely made from. */
    private static Recipe mostAlike(List<Recipe> candidates, Recipe recipe) {
        Map<String, String> values = Values.of(recipe.root().plain());
        return Collections.min(
                candidates,
                Comparator.comparingInt(
                        other -> Values.differences(Values.of(other.root().plain()), values)
                                .size()));
    }

    private static String name(Recipe recipe) {
        return recipe.file() + (recipe.variant().isEmpty() ? "" : ":" + recipe.variant());
    }

    /** One line per value, under its whole path and sorted, so that neither order nor spelling shows as a change. */
    private static String text(Recipe recipe) {
        return Values.of(recipe.root().plain()).entrySet().stream()
                .map(value -> value.getKey() + ": " + value.getValue() + "\n")
                .collect(Collectors.joining());
    }

    List<EntryChange.RecipeDiff> of(Row row) {
        return diffs.getOrDefault(row, List.of());
    }

    List<Change.Reach> reaches() {
        return reached.entrySet().stream()
                .map(file -> new Change.Reach(file.getKey(), List.copyOf(file.getValue())))
                .toList();
    }
}
