package org.sweepscope.model.edit.recipe;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.engine.Resources;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;

/** Brings a multinode row and its one variant in line with whichever was edited last. */
final class MultinodePlan {
    private MultinodePlan() {}

    /** {@code earlier} are the drafts that led to the editor's, the latest first. */
    static Plan of(Editor editor, Row row, List<Draft> earlier) {
        List<Row> origins = origins(editor, row);
        Optional<RecipeLead> lead =
                only(editor.workspace(), row).map(recipe -> new RecipeLead(editor, row, recipe, origins, earlier));
        Plan first = Plan.inRow(row, lead.map(RecipeLead::sizes).orElse(List.of()))
                .then(lead.flatMap(RecipeLead::image)
                        .map(image -> bump(row, image))
                        .orElse(Plan.NOTHING));
        Editor next = first.action().apply(editor);
        return first.then(ofRecipe(
                next,
                next.row(row.id()),
                origins,
                setting -> lead.filter(recipe -> recipe.isUndoneBy(setting)).isPresent()));
    }

    private static Plan bump(Row row, String image) {
        return new Plan(
                List.of("In the entry and its other recipes: image "
                        + row.entry().image() + " → " + image),
                start -> Bump.image(start, row.entry().key(), image, note -> {}));
    }

    private static Plan ofRecipe(Editor editor, Row row, List<Row> origins, Predicate<Setting> undoesAnEdit) {
        Workspace workspace = editor.workspace();
        Set<Role> spread = origins.stream()
                .flatMap(origin -> spread(editor.original(), origin))
                .collect(Collectors.toSet());
        RowNeeds needs = needs(workspace, row, spread);
        // What the saved row and its recipe disagreed on is a finding, and there the recipe is usually the one that is
        // right.
        for (Row origin : origins) {
            try {
                RowNeeds old = needs(editor.original(), origin, spread);
                needs.inRecipe.removeAll(old.inRecipe);
                needs.inRow.removeAll(old.inRow);
            } catch (UnreadableValue malformed) {
                // It has no disagreement that could be told.
            }
        }
        needs.inRecipe.removeIf(undoesAnEdit);
        Plan own = Plan.inRow(row, needs.inRow);
        if (needs.inRecipe.isEmpty()) {
            return own;
        }
        Recipe recipe = only(workspace, row).orElseThrow();
        List<Row> users = VariantUse.rows(workspace, recipe.file()).getOrDefault(recipe.variant(), List.of());
        List<Row> others = users.stream()
                .filter(other -> !other.id().equals(row.id()) && !wants(workspace, other, spread, needs.inRecipe))
                .toList();
        String changes = Plan.describe(needs.inRecipe, recipe.root());
        boolean reshaped =
                !needs.inRecipe.stream().allMatch(setting -> setting.path().startsWith(RowNeeds.ENV.parent()));
        Optional<String> name =
                VariantCopy.betterName(recipe, row).filter(better -> reshaped && !servesEvals(workspace, recipe));
        if (others.isEmpty() && (name.isEmpty() || users.size() > 1)) {
            return new Plan(
                            List.of("In " + recipe.title() + ": " + changes),
                            start -> VariantEdits.apply(
                                    start, recipe.file(), Map.of(recipe.variant(), needs.inRecipe), false))
                    .then(own);
        }
        String where = others.isEmpty()
                ? recipe.title() + ", renamed " + name.orElseThrow()
                : VariantCopy.kind(recipe) + ", since " + sharer(others.get(0), row) + " runs the same recipe";
        return new Plan(List.of("In " + where + ": " + changes), start -> {
                    VariantCopy copy = (others.isEmpty()
                                    ? VariantCopy.renamed(start, recipe, row)
                                    : VariantCopy.of(start, recipe, row, row.concurrencies()))
                            .runBy(row.id());
                    return VariantEdits.apply(
                            copy.editor(), copy.file(), Map.of(copy.variant(), needs.inRecipe), false);
                })
                .then(own);
    }

    private static String sharer(Row other, Row row) {
        return other.entry().key().equals(row.entry().key())
                ? "row " + (other.index() + 1)
                : other.entry().key();
    }

    private static boolean servesEvals(Workspace workspace, Recipe recipe) {
        return workspace.rows().stream()
                .flatMap(row -> workspace.evalRecipe(row).variants().stream())
                .anyMatch(eval ->
                        eval.file().equals(recipe.file()) && eval.variant().equals(recipe.variant()));
    }

    private static RowNeeds needs(Workspace workspace, Row row, Set<Role> spread) {
        return only(workspace, row)
                .map(recipe -> new RowNeeds(workspace, row, recipe, spread))
                .orElseGet(() -> new RowNeeds(workspace, row));
    }

    private static boolean wants(Workspace workspace, Row row, Set<Role> spread, List<Setting> settings) {
        try {
            return needs(workspace, row, spread).inRecipe.containsAll(settings);
        } catch (UnreadableValue malformed) {
            return false;
        }
    }

    static Optional<Recipe> only(Workspace workspace, Row row) {
        return workspace.recipe(row) instanceof RecipeLink.Resolved link
                        && !link.borrowed()
                        && link.variants().size() == 1
                ? Optional.of(link.variants().get(0))
                : Optional.empty();
    }

    /** The saved rows that this one may have been made from. Rows move and are copied, so its path does not tell. */
    private static List<Row> origins(Editor editor, Row row) {
        Workspace saved = editor.original();
        Optional<Recipe> recipe = only(editor.workspace(), row);
        Function<Predicate<Recipe>, List<Row>> running = alike -> saved.rows().stream()
                .filter(old -> only(saved, old).filter(alike).isPresent())
                .toList();
        List<Row> same = recipe.map(now -> running.apply(
                        old -> old.file().equals(now.file()) && old.variant().equals(now.variant())))
                .orElse(List.of());
        return !same.isEmpty()
                ? same
                : saved.entry(row.entry().key())
                        .map(Entry::rows)
                        .or(() -> recipe.map(
                                now -> running.apply(old -> old.file().equals(now.file()))))
                        .orElse(List.of());
    }

    /** The roles that had a node for each worker although more would fit. */
    private static Stream<Role> spread(Workspace workspace, Row row) {
        try {
            return only(workspace, row).stream()
                    .flatMap(recipe -> recipe.roles().stream())
                    .filter(role -> {
                        Resources resources = new Resources(role.recipe(), row);
                        int workers = resources.workers(role).value();
                        return role.recipe().at("resources", "spread_workers").isTrue()
                                || (workers > 1
                                        && role.nodes().asInt().orElse(0) == workers
                                        && resources.gpusPerWorker(role).value()
                                                < resources.gpusPerNode().value());
                    })
                    .map(RecipeRole::role)
                    .toList()
                    .stream();
        } catch (UnreadableValue malformed) {
            return Stream.empty();
        }
    }
}
