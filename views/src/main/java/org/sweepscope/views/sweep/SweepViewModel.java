package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.EntryExport;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Turns what is typed into edits of the draft. Each method's {@code refused} is told why an edit was not made. */
public final class SweepViewModel {
    final WorkspaceViewModel workspace;

    public SweepViewModel(WorkspaceViewModel workspace) {
        this.workspace = workspace;
    }

    ObservableValue<Listing> diff() {
        return workspace
                .state()
                .map(state -> state.editor().draft().isEmpty()
                        ? Listing.note(
                                "Draft", "No changes yet. Edit a value on the left; nothing is written until you save.")
                        : Listing.diff(
                                "Draft: "
                                        + Words.count(
                                                state.editor().draft().changes().size(), "file") + " changed",
                                state.editor().draft().diff()))
                .orElse(Listing.EMPTY);
    }

    Optional<Row> find(RowId id) {
        return Optional.ofNullable(workspace.state().getValue())
                .flatMap(state -> state.workspace().row(id));
    }

    List<Finding> findings(Row row) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null ? List.of() : state.report().about(row);
    }

    void setConcurrencies(RowId id, String text, Consumer<String> refused) {
        workspace.edit(
                editor -> {
                    List<Integer> values = Stream.of(text.split("[\\s,;\\[\\]]+", -1))
                            .filter(word -> !word.isEmpty())
                            .map(word -> number(word, 1))
                            .toList();
                    if (values.isEmpty()) {
                        throw new SweepscopeException("A row needs at least one concurrency.");
                    }
                    Row row = editor.workspace()
                            .row(id)
                            .orElseThrow(() -> new SweepscopeException("The row is no longer in " + id.file() + "."));
                    return editor.setConcurrencies(row, values);
                },
                refused);
    }

    void setNumber(RowId id, Worker worker, String field, String text, Consumer<String> refused) {
        set(id, worker, field, () -> number(text.strip(), field.equals(Worker.COUNT) ? 0 : 1), 1, refused);
    }

    void setDpAttention(RowId id, Worker worker, boolean on, Consumer<String> refused) {
        set(id, worker, Worker.DP_ATTN, () -> on, false, refused);
    }

    /** A field that the saved file leaves to its default goes away again when it is set back to that. */
    private void set(
            RowId id, Worker worker, String field, Supplier<Object> typed, Object fallback, Consumer<String> refused) {
        YamlPath path = worker.path().key(field);
        workspace.edit(
                editor -> {
                    Object value = typed.get();
                    return value.equals(fallback)
                                    && !editor.saved(id.file(), path).exists()
                            ? editor.remove(id.file(), path)
                            : editor.set(id.file(), path, value);
                },
                refused);
    }

    /** Appends a changelog entry for the selected entry. A blank description takes it out again. */
    void describe(String text) {
        Entry selected = workspace.entry().getValue();
        if (selected != null) {
            workspace.edit(
                    editor -> text.isBlank()
                            ? ChangelogEntry.remove(editor)
                            : ChangelogEntry.append(editor, List.of(selected.key()), text, null),
                    workspace.context().tasks()::tell);
        }
    }

    private static int number(String word, int least) {
        if (!word.matches("\\d{1,9}") || Integer.parseInt(word) < least) {
            throw new SweepscopeException("'" + word + "' is not a whole number of " + least + " or more.");
        }
        return Integer.parseInt(word);
    }

    /** Writes the selected entry, with the draft's changes, to a file of the user's choice. */
    public void export() {
        Entry selected = workspace.entry().getValue();
        if (selected == null) {
            return;
        }
        Context context = workspace.context();
        context.dialogs()
                .chooseTarget("Export the entry", selected.key().replaceAll("[^\\w.-]", "_") + ".yaml")
                .ifPresent(file -> workspace.edit(
                        editor -> {
                            // As a step of the draft, the export comes after any edit that is still being checked.
                            EntryExport.write(editor.workspace().requireEntry(selected.key()), file);
                            return editor;
                        },
                        () -> context.tasks().tell("Exported " + selected.key() + " to " + file + "."),
                        problem -> context.dialogs().error("The entry was not exported", problem)));
    }
}
