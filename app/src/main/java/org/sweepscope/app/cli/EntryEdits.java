package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.edit.recipe.Bump;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.matrix.EntrySelection;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlPath;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The edits that {@code edit} makes, in the order in which it makes them. */
final class EntryEdits {
    @Option(names = "--add-entry", paramLabel = "YAML", description = "Add KEY as a new entry with these fields.")
    private @Nullable String newEntry;

    @Option(
            names = "--clone",
            paramLabel = "NEW_KEY",
            description = "Copy the entry. All other edits then apply to the copy.")
    private @Nullable String cloneKey;

    @Option(
            names = "--clone-row",
            paramLabel = "ROW",
            description = "Append a copy of a row to its group. ROW is its path, or its number from 1.")
    private List<String> clonedRows = new ArrayList<>();

    @Option(
            names = "--add-row",
            paramLabel = "WORKLOAD=YAML",
            description = "Append a row: '8k1k={tp: 8, conc-list: [4, 8]}', or 'agentic={…}'.")
    private List<String> newRows = new ArrayList<>();

    @Option(
            names = "--set",
            arity = "1..*",
            paramLabel = "PATH=VALUE",
            description =
                    "PATH starts at the entry and VALUE is YAML: 'scenarios.agentic-coding[0].search-space[1].conc-list=[48,56]'.")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--unset", arity = "1..*", paramLabel = "PATH", description = "Remove a field.")
    private List<String> removedFields = new ArrayList<>();

    @Option(names = "--remove-row", paramLabel = "ROW", description = "Remove a row.")
    private List<String> removedRows = new ArrayList<>();

    @Option(
            names = "--with-recipes",
            description = "Also make the recipe changes that the edited rows need. Without it they are only listed.")
    private boolean withRecipes;

    @Mixin
    private RecipeEdits recipes = new RecipeEdits();

    @Option(
            names = "--move-recipe",
            arity = "1..*",
            paramLabel = "OLD=NEW",
            description =
                    "Rename a recipe file, before the other edits. All rows that name it follow; with --clone, the clone gets a copy under the new name. Each side is a file name, a reference or a path from the workspace.")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--remove-entry", description = "Remove the entry. Its recipes stay.")
    private boolean removeEntry;

    /** The keys that KEY stands for. */
    List<String> matching(Workspace workspace, String given) {
        List<String> keys =
                Glob.isPattern(given) && newEntry == null ? EntrySelection.keys(workspace, given) : List.of(given);
        if (cloneKey != null && keys.size() > 1) {
            throw new SweepscopeException(
                    "--clone copies one entry, but " + given + " matches " + Words.list(keys) + ".");
        }
        return keys;
    }

    /** The entries that are edited in the end. */
    List<String> targets(List<String> given) {
        return cloneKey == null ? given : List.of(cloneKey);
    }

    boolean isEmpty() {
        return !removeEntry && !changesAnything();
    }

    private boolean changesAnything() {
        return newEntry != null
                || cloneKey != null
                || !recipes.isEmpty()
                || !Stream.of(clonedRows, newRows, assignments, removedFields, removedRows, moves)
                        .allMatch(List::isEmpty);
    }

    Editor apply(Editor start, List<String> given, Consumer<String> notes) {
        Editor editor = start;
        if (removeEntry) {
            if (changesAnything()) {
                throw new SweepscopeException("--remove-entry goes with no other edit.");
            }
            for (String key : given) {
                editor = Entries.removeEntry(editor, key);
            }
            return editor;
        }
        editor = newEntry == null ? editor : Entries.addEntry(editor, given.get(0), newEntry);
        editor = cloneKey == null ? editor : Entries.cloneEntry(editor, given.get(0), cloneKey);
        List<String> keys = targets(given);
        for (String move : moves) {
            String[] parts = split(move, "--move-recipe takes OLD=NEW");
            editor = cloneKey == null
                    ? RecipeFiles.moveRecipeOf(editor, keys, parts[0], parts[1])
                    : RecipeFiles.copyRecipeOf(editor, keys, parts[0], parts[1]);
        }
        editor = followUps(master(editor, keys, notes), keys.size() > 1, notes);
        return recipes.apply(editor, keys, cloneKey != null, notes);
    }

    private Editor master(Editor start, List<String> keys, Consumer<String> notes) {
        Editor editor = start;
        for (String key : keys) {
            editor = addRows(editor, key);
        }
        for (String assignment : assignments) {
            String[] parts = split(assignment, "--set takes PATH=VALUE");
            editor = set(editor, keys, parts[0], parts[1], notes);
        }
        for (String key : keys) {
            editor = remove(editor, start.workspace().requireEntry(key));
        }
        return editor;
    }

    private Editor addRows(Editor start, String key) {
        Entry entry = start.workspace().requireEntry(key);
        Editor editor = start;
        for (String row : clonedRows) {
            editor = Entries.cloneRow(editor, row(entry, row).id());
        }
        for (String row : newRows) {
            String[] parts = split(row, "--add-row takes WORKLOAD=YAML");
            Workload workload = Workload.parse(parts[0])
                    .orElseThrow(() -> new SweepscopeException(
                            "'" + parts[0] + "' is no workload. Write agentic, or lengths such as 8k1k."));
            editor = Entries.addRow(editor, key, workload, parts[1]);
        }
        return editor;
    }

    private Editor remove(Editor start, Entry entry) {
        Editor editor = start;
        for (String field : removedFields) {
            editor = Entries.unset(editor, entry.key(), YamlPath.parse(field));
        }
        // From the last, so that each row is still where the user counted it.
        for (Row row : removedRows.stream()
                .map(name -> row(entry, name))
                .distinct()
                .sorted(Comparator.comparingInt(Row::index).reversed())
                .toList()) {
            editor = Entries.removeRow(editor, row.id());
        }
        return editor;
    }

    private Editor set(Editor editor, List<String> keys, String field, String value, Consumer<String> notes) {
        Editor edited = editor;
        for (String key : keys) {
            edited = Entries.set(edited, key, YamlPath.parse(field), value);
        }
        if (!field.equals("image") && !field.equals("router.version")) {
            return edited;
        }
        String text = YamlPath.parse(field)
                .find(edited.workspace().requireEntry(keys.get(0)).node())
                .text();
        Function<Consumer<String>, Editor> bump = told ->
                field.equals("image") ? Bump.image(editor, keys, text, told) : Bump.router(editor, keys, text, told);
        if (withRecipes) {
            return bump.apply(notes);
        }
        try {
            if (!bump.apply(unsaid -> {}).draft().sameAs(edited.draft())) {
                notes.accept("The recipes repeat the old " + field + ". Add --with-recipes to change them too.");
            }
        } catch (SweepscopeException noBump) {
            // Only the master's value was asked for, and that is set.
        }
        return edited;
    }

    private Editor followUps(Editor start, boolean several, Consumer<String> notes) {
        Editor editor = start;
        List<FollowUp> offers = FollowUp.offered(start);
        for (FollowUp offer : offers) {
            notes.accept((withRecipes ? "Followed up " : "To follow up ")
                    + (several ? offer.row().key() + " " : "") + offer.row().label() + ":");
            offer.steps().forEach(step -> notes.accept("  " + step));
            editor = withRecipes ? FollowUp.apply(editor, offer.row()) : editor;
        }
        if (!withRecipes && !offers.isEmpty()) {
            notes.accept("Add --with-recipes to make these changes too.");
        }
        return editor;
    }

    static Row row(Entry entry, String name) {
        return entry.rows().stream()
                .filter(row -> List.of(
                                String.valueOf(row.index() + 1),
                                row.id().label(),
                                row.id().path().toString())
                        .contains(name))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException(entry.key() + " has no row " + name + ". It has "
                        + Words.count(entry.rows().size(), "row") + ", counted from 1."));
    }

    static String[] split(String text, String form) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new SweepscopeException(form + ", but '" + text + "' has no '='.");
        }
        return parts;
    }
}
