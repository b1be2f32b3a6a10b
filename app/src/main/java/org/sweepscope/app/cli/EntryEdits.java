package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.recipe.Bump;
import org.sweepscope.model.edit.recipe.EngineArgument;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.YamlPath;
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

    @Option(names = "--image", paramLabel = "IMAGE", description = "Set the image, in the master and its recipes.")
    private @Nullable String image;

    @Option(
            names = "--router-version",
            paramLabel = "VERSION",
            description = "Set the router's version, in the master and its recipes.")
    private @Nullable String routerVersion;

    @Option(
            names = "--set-arg",
            arity = "1..*",
            paramLabel = "ROLE.NAME=VALUE",
            description =
                    "Set an engine argument in all recipes of the entry. ROLE is prefill, decode, agg or all. NAME may go on into JSON: decode.speculative-config.num_speculative_tokens=4.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--unset-arg",
            arity = "1..*",
            paramLabel = "ROLE.NAME",
            description = "Remove an engine argument, or a key of its JSON.")
    private List<String> removedArguments = new ArrayList<>();

    @Option(names = "--remove-entry", description = "Remove the entry. Its recipes stay.")
    private boolean removeEntry;

    /** The entry that is edited in the end. */
    String target(String key) {
        return Objects.requireNonNullElse(cloneKey, key);
    }

    boolean isEmpty() {
        return !removeEntry && !changesAnything();
    }

    private boolean changesAnything() {
        return Stream.of(newEntry, cloneKey, image, routerVersion).anyMatch(Objects::nonNull)
                || !Stream.of(clonedRows, newRows, assignments, removedFields, removedRows, arguments, removedArguments)
                        .allMatch(List::isEmpty);
    }

    Editor apply(Editor start, String given, Consumer<String> notes) {
        if (removeEntry) {
            if (changesAnything()) {
                throw new SweepscopeException("--remove-entry goes with no other edit.");
            }
            return Entries.removeEntry(start, given);
        }
        Editor editor = newEntry == null ? start : Entries.addEntry(start, given, newEntry);
        editor = cloneKey == null ? editor : Entries.cloneEntry(editor, given, cloneKey);
        String key = target(given);
        editor = followUps(master(editor, key, notes), notes);
        editor = image == null ? editor : Bump.image(editor, key, image, notes);
        editor = routerVersion == null ? editor : Bump.router(editor, key, routerVersion, notes);
        List<RowId> rows = editor.workspace().requireEntry(key).rows().stream()
                .map(Row::id)
                .toList();
        for (String argument : arguments) {
            String[] parts = split(argument, "--set-arg takes ROLE.NAME=VALUE");
            editor = EngineArgument.parse(parts[0]).change(editor, rows, parts[1], cloneKey != null, notes);
        }
        for (String argument : removedArguments) {
            editor = EngineArgument.parse(argument).change(editor, rows, null, cloneKey != null, notes);
        }
        return editor;
    }

    private Editor master(Editor start, String key, Consumer<String> notes) {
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
        for (String assignment : assignments) {
            String[] parts = split(assignment, "--set takes PATH=VALUE");
            editor = set(editor, key, parts[0], parts[1], notes);
        }
        for (String field : removedFields) {
            editor = Entries.unset(editor, key, YamlPath.parse(field));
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

    private Editor set(Editor editor, String key, String field, String value, Consumer<String> notes) {
        Editor edited = Entries.set(editor, key, YamlPath.parse(field), value);
        if (!field.equals("image") && !field.equals("router.version")) {
            return edited;
        }
        String text = YamlPath.parse(field)
                .find(edited.workspace().requireEntry(key).node())
                .text();
        Function<Consumer<String>, Editor> bump = told ->
                field.equals("image") ? Bump.image(editor, key, text, told) : Bump.router(editor, key, text, told);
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

    private Editor followUps(Editor start, Consumer<String> notes) {
        Editor editor = start;
        List<FollowUp> offers = FollowUp.offered(start);
        for (FollowUp offer : offers) {
            notes.accept((withRecipes ? "Followed up " : "To follow up ")
                    + offer.row().label() + ":");
            offer.steps().forEach(step -> notes.accept("  " + step));
            editor = withRecipes ? FollowUp.apply(editor, offer.row()) : editor;
        }
        if (!withRecipes && !offers.isEmpty()) {
            notes.accept("Add --with-recipes to make these changes too.");
        }
        return editor;
    }

    private static Row row(Entry entry, String name) {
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

    private static String[] split(String text, String form) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new SweepscopeException(form + ", but '" + text + "' has no '='.");
        }
        return parts;
    }
}
