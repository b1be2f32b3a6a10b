package org.sweepscope.views.sweep;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.EntryExport;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.model.edit.Patch;
import org.sweepscope.model.edit.TypedValue;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.edit.recipe.RowRecipe;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Turns what is typed into edits of the draft. Each method's {@code refused} is told why an edit was not made. */
public final class SweepViewModel {

    final WorkspaceViewModel workspace;
    final DraftSummary summary;
    final RowRecipeEdits recipes;
    private final Context context;

    public SweepViewModel(WorkspaceViewModel workspace) {
        this.workspace = workspace;
        summary = new DraftSummary(workspace);
        recipes = new RowRecipeEdits(workspace);
        context = workspace.context();
    }

    private Optional<WorkspaceViewModel.State> state() {
        return Optional.ofNullable(workspace.state().getValue());
    }

    Optional<Row> find(RowId id) {
        return state().flatMap(state -> state.workspace().row(id));
    }

    /** Without those about the entry as a whole. The worst comes first. */
    List<Finding> findings(Row row) {
        return state().stream()
                .flatMap(state -> state.report().about(row).stream())
                .filter(finding -> !isAbout(row.entry(), finding))
                .toList();
    }

    List<Finding> findings(Entry entry) {
        return state().stream()
                .flatMap(state -> state.report().findings().stream())
                .filter(finding -> isAbout(entry, finding))
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    private static boolean isAbout(Entry entry, Finding finding) {
        return finding.row() == null && entry.key().equals(finding.configKey());
    }

    List<RowId> rows(String key) {
        return state().flatMap(state -> state.workspace().entry(key)).stream()
                .flatMap(entry -> entry.rows().stream())
                .map(Row::id)
                .toList();
    }

    /** The recipe that the row names, or why there is none to edit. */
    String recipe(Row row) {
        return state().map(state -> state.workspace().recipe(row))
                .map(link -> link instanceof RecipeLink.Resolved
                        ? link.describe().replaceFirst("^[^:]*/", "")
                        : link.obstacle())
                .orElse("");
    }

    /** Where the row's variant starts or, if it has none, the row. */
    Optional<Span> recipePlace(RowId id) {
        return state().flatMap(state -> state.workspace()
                .row(id)
                .map(row -> state.workspace().recipe(row).variants().stream()
                        .findFirst()
                        .map(recipe -> recipe.root().span())
                        .orElse(row.node().span())));
    }

    Optional<FollowUp> followUp(Row row) {
        return state().stream()
                .flatMap(state -> state.status().followUps().stream())
                .filter(offer -> offer.row().equals(row.id()))
                .findFirst();
    }

    void setConcurrencies(RowId id, String text, Consumer<String> refused) {
        workspace.edit(editor -> editor.setConcurrencies(editor.row(id), TypedValue.concurrencies(text)), refused);
    }

    void setNumber(RowId id, Worker worker, String field, String text, Consumer<String> refused) {
        setSize(
                id,
                worker,
                field,
                () -> TypedValue.wholeNumber(text.strip(), field.equals(Worker.COUNT) ? 0 : 1),
                1,
                refused);
    }

    void setDpAttention(RowId id, Worker worker, boolean on, Consumer<String> refused) {
        setSize(id, worker, Worker.DP_ATTN, () -> on, false, refused);
    }

    /** An optional field that the saved file leaves to its default goes away again when it is set back to that. */
    private void setSize(
            RowId id, Worker worker, String field, Supplier<Object> typed, Object fallback, Consumer<String> refused) {
        YamlPath path = worker.path().key(field);
        workspace.edit(
                editor -> {
                    Object value = typed.get();
                    boolean wasLeftOut = editor.saved(id.file(), worker.path()).exists()
                            && !editor.saved(id.file(), path).exists();
                    return value.equals(fallback) && wasLeftOut
                            ? editor.remove(id.file(), path)
                            : editor.set(id.file(), path, value);
                },
                refused);
    }

    void set(String key, YamlPath field, String text, Consumer<String> refused) {
        workspace.edit(editor -> Entries.set(editor, key, field, text), refused);
    }

    void unset(String key, YamlPath field, Consumer<String> refused) {
        workspace.edit(editor -> Entries.unset(editor, key, field), refused);
    }

    void add(String key, YamlPath owner, String assignment, Consumer<String> refused) {
        workspace.edit(
                editor -> {
                    String[] parts = split(assignment, "[=:]", "name = value");
                    return Entries.set(editor, key, owner.resolve(YamlPath.parse(parts[0].strip())), parts[1]);
                },
                refused);
    }

    static String[] split(String text, String separator, String form) {
        String[] parts = text.split(separator, 2);
        if (parts.length < 2) {
            throw new SweepscopeException("Write it as " + form + ".");
        }
        return parts;
    }

    void fix(Fix fix, Consumer<String> refused) {
        workspace.edit(editor -> Fixer.apply(editor, fix), refused);
    }

    void applyFollowUp(RowId id, Consumer<String> refused) {
        workspace.followUp(id, refused);
    }

    void cloneRow(RowId id, Consumer<String> refused) {
        addingRow(id.key(), editor -> Entries.cloneRow(editor, id), () -> {}, refused);
    }

    void cloneRowWithRecipe(RowId id, String name, Runnable done, Consumer<String> refused) {
        addingRow(id.key(), editor -> RowRecipe.cloneWithRecipe(editor, id, name), done, refused);
    }

    void addRow(String key, Workload workload, String yaml, Runnable done, Consumer<String> refused) {
        addingRow(key, editor -> Entries.addRow(editor, key, workload, yaml), done, refused);
    }

    /** Selects the row that the change adds. */
    private void addingRow(String key, UnaryOperator<Editor> change, Runnable done, Consumer<String> refused) {
        Set<RowId> before = new HashSet<>();
        workspace.edit(
                editor -> {
                    editor.workspace().requireEntry(key).rows().forEach(row -> before.add(row.id()));
                    return change.apply(editor);
                },
                () -> {
                    done.run();
                    state().flatMap(state -> state.workspace().entry(key)).stream()
                            .flatMap(entry -> entry.rows().stream())
                            .filter(row -> !before.contains(row.id()))
                            .findFirst()
                            .ifPresent(workspace::select);
                },
                refused);
    }

    void removeRow(RowId id, Consumer<String> refused) {
        workspace.edit(editor -> Entries.removeRow(editor, id), refused);
    }

    void cloneEntry(String key, String typed, Runnable done, Consumer<String> refused) {
        String newKey = typed.strip();
        workspace.edit(editor -> Entries.cloneEntry(editor, key, newKey), () -> selectAfter(done, newKey), refused);
    }

    void addEntry(String yaml, Runnable done, Consumer<String> refused) {
        workspace.edit(
                editor -> {
                    YamlMap.Field entry = onlyField(yaml);
                    return Entries.addEntry(editor, entry.name(), entry.value());
                },
                () -> selectAfter(done, onlyField(yaml).name()),
                refused);
    }

    private static YamlMap.Field onlyField(String yaml) {
        Collection<YamlMap.Field> fields =
                YamlDocument.parse(new Source("The entry", yaml)).root().fields();
        if (fields.size() != 1) {
            throw new SweepscopeException("Write one key, with the entry's fields indented under it.");
        }
        return fields.iterator().next();
    }

    private void selectAfter(Runnable done, String key) {
        done.run();
        state().flatMap(state -> state.workspace().entry(key)).ifPresent(workspace::select);
    }

    void removeEntry(String key) {
        workspace.edit(
                editor -> Entries.removeEntry(editor, key),
                () -> context.tasks().tell("Removed " + key + " in the draft. Undo brings it back."),
                problem -> context.dialogs().error("The entry was not removed", problem));
    }

    /** Words the changelog entry of the change. A blank text takes it out. */
    void describe(String text) {
        List<String> selected =
                Stream.ofNullable(workspace.entry().getValue()).map(Entry::key).toList();
        workspace.edit(editor -> ChangelogEntry.reword(editor, selected, text), context.tasks()::tell);
    }

    /** Carries the draft over to the files on disk, and asks before it replaces lines that changed there. */
    void merge() {
        Consumer<String> refused = problem -> context.dialogs().error("The draft was not merged", problem);
        workspace.edit(
                editor -> editor.merged(false),
                () -> {
                    List<String> left =
                            state().map(state -> state.status().changedOnDisk()).orElse(List.of());
                    if (!left.isEmpty()
                            && context.dialogs()
                                    .confirm(
                                            "Keep the draft's lines?",
                                            "In " + Words.list(left)
                                                    + ", the draft and the disk changed the same lines. The diff will show what the draft replaces, and nothing is written until you save.",
                                            "Keep the draft's")) {
                        workspace.edit(editor -> editor.merged(true), refused);
                    }
                },
                refused);
    }

    /** Writes the selected entry, with the draft's changes, to a file of the user's choice. */
    public void export() {
        Optional.ofNullable(workspace.entry().getValue())
                .map(Entry::key)
                .ifPresent(key -> write(
                        key,
                        key.replaceAll("[^\\w.-]", "_") + ".yaml",
                        (editor, file) -> EntryExport.write(editor.workspace().requireEntry(key), file)));
    }

    void exportPatch() {
        write("the draft", "sweep.patch", Patch::write);
    }

    private void write(String what, String suggestedName, BiConsumer<Editor, Path> writer) {
        context.dialogs()
                .chooseTarget("Export " + what, suggestedName)
                .ifPresent(file -> workspace.edit(
                        editor -> {
                            // As a step of the draft, the export comes after any edit that is still being checked.
                            writer.accept(editor, file);
                            return editor;
                        },
                        () -> context.tasks().tell("Exported " + what + " to " + file + "."),
                        problem -> context.dialogs().error("Nothing was exported", problem)));
    }
}
