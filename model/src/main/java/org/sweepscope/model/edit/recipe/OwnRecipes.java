package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** Copies recipes until all rows that run one variant want the same of it. Rows that want the same share a copy. */
final class OwnRecipes {
    /** A row's reference to a recipe, with the changes that it wants of each variant that it runs. */
    private record Use(Row row, boolean eval, RecipeLink.Resolved link, Map<String, Set<Setting>> wants) {
        boolean clashes(Use other) {
            return wants.entrySet().stream()
                    .anyMatch(own -> !other.wants
                            .getOrDefault(own.getKey(), own.getValue())
                            .equals(own.getValue()));
        }

        /** A variant stays with the rows that want no change, or else with the first. */
        boolean needsCopy(List<Use> all, int index) {
            List<Use> earlier = all.subList(0, index);
            return wants.entrySet().stream()
                    .filter(own -> !own.getValue().isEmpty())
                    .anyMatch(own -> all.stream().anyMatch(other -> Set.of().equals(other.wants.get(own.getKey())))
                            || earlier.stream()
                                    .anyMatch(other -> !other.wants
                                            .getOrDefault(own.getKey(), own.getValue())
                                            .equals(own.getValue())));
        }

        /** The overrides that other rows run would inherit what this row wants of the base. */
        boolean needsOverride(List<Use> all) {
            Set<Setting> own = wants.getOrDefault("base", Set.of());
            return !own.isEmpty()
                    && namesOne()
                    && all.stream()
                            .noneMatch(other ->
                                    wouldSelectCopy(other, link.variants().get(0)))
                    && all.stream()
                            .flatMap(other -> other.wants.values().stream())
                            .anyMatch(theirs -> !theirs.equals(own));
        }

        /** Whether the selector names a fixed variant, so that a new one in the file cannot join those it selects. */
        boolean namesOne() {
            String selector = link.selector();
            return !selector.isEmpty() && link.variants().get(0).variant().equals(selector);
        }
    }

    private final Set<RowId> rows;
    private final EntryRecipes.Wish wish;
    private final Consumer<String> notes;
    private Editor editor;

    private OwnRecipes(Editor editor, Collection<RowId> rows, EntryRecipes.Wish wish, Consumer<String> notes) {
        this.editor = editor;
        this.rows = Set.copyOf(rows);
        this.wish = wish;
        this.notes = notes;
    }

    static Editor give(Editor editor, Collection<RowId> rows, EntryRecipes.Wish wish, Consumer<String> notes) {
        OwnRecipes own = new OwnRecipes(editor, rows, wish, notes);
        rows.stream()
                .flatMap(id -> EntryRecipes.of(editor.workspace(), editor.row(id)).stream())
                .map(Recipe::file)
                .distinct()
                .forEach(own::separate);
        return own.editor;
    }

    private void separate(String file) {
        List<Use> uses = uses(file);
        List<Use> sharing = IntStream.range(0, uses.size())
                .filter(i -> uses.get(i).needsCopy(uses, i) || uses.get(i).needsOverride(uses))
                .mapToObj(uses::get)
                .toList();
        if (sharing.isEmpty()) {
            return;
        }
        Use first = sharing.get(0);
        Recipe recipe = first.link().variants().get(0);
        boolean inFile = first.namesOne() && uses.stream().noneMatch(use -> wouldSelectCopy(use, recipe));
        List<Use> leaving = new ArrayList<>(List.of(first));
        for (Use use : sharing.subList(1, sharing.size())) {
            if (leaving.stream().noneMatch(use::clashes)
                    && (!inFile || use.link().selector().equals(first.link().selector()))) {
                leaving.add(use);
            }
        }
        VariantCopy copy = inFile
                ? VariantCopy.of(editor, recipe, first.row(), List.of())
                : VariantCopy.ofFile(editor, recipe, first.row());
        editor = copy.editor();
        for (Use use : leaving) {
            editor = VariantCopy.link(
                    editor,
                    use.row().id(),
                    use.eval(),
                    copy.file(),
                    inFile ? copy.variant() : use.link().selector());
        }
        notes.accept("Copied %s to %s, since other rows run it too."
                .formatted(
                        inFile ? recipe.title() : SlashPaths.name(file),
                        inFile ? copy.variant() : SlashPaths.name(copy.file())));
        separate(file);
    }

    private static boolean wouldSelectCopy(Use use, Recipe original) {
        String selector = use.link().selector();
        return !use.namesOne()
                && (selector.isEmpty()
                        || Glob.isPattern(selector)
                        || selector.equals(VariantUse.block(original.variant())));
    }

    private List<Use> uses(String file) {
        Workspace workspace = editor.workspace();
        List<Use> uses = new ArrayList<>();
        for (Row row : workspace.rows()) {
            Stream.of(false, true).forEach(eval -> {
                if ((eval ? workspace.evalRecipe(row) : workspace.recipe(row)) instanceof RecipeLink.Resolved link
                        && link.file().path().equals(file)) {
                    Map<String, Set<Setting>> wants = new HashMap<>();
                    (eval ? link.variants() : VariantUse.running(workspace, row))
                            .forEach(recipe -> wants.put(recipe.variant(), wanted(row, recipe)));
                    uses.add(new Use(row, eval, link, wants));
                }
            });
        }
        return uses;
    }

    private Set<Setting> wanted(Row row, Recipe recipe) {
        return !rows.contains(row.id())
                ? Set.of()
                : wish.of(row, recipe).stream()
                        .filter(setting -> !setting.holdsIn(recipe.root()))
                        .collect(Collectors.toSet());
    }
}
