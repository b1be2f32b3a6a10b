package org.sweepscope.views.workspace;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.shared.Context;

/** The open workspace, its draft and findings, and the row that is selected. */
public final class WorkspaceViewModel {
    /** The workspace with its draft applied, and what a check of that finds. */
    public record State(Editor editor, Report report) {
        public Workspace workspace() {
            return editor.workspace();
        }
    }

    private final Context context;
    private final ObjectProperty<@Nullable State> state = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Row> row = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Entry> entry = new SimpleObjectProperty<>();
    private final ObservableList<Draft> undo = FXCollections.observableArrayList();
    private final ObservableList<Draft> redo = FXCollections.observableArrayList();
    /** Each step starts from the result of the one before, so they run one at a time. */
    private final Queue<Runnable> steps = new ArrayDeque<>();

    public WorkspaceViewModel(Context context) {
        this.context = context;
    }

    public Context context() {
        return context;
    }

    /** Null until a workspace is open. */
    public ObservableValue<@Nullable State> state() {
        return state;
    }

    public ObservableValue<@Nullable Entry> entry() {
        return entry;
    }

    public ObservableValue<@Nullable Row> row() {
        return row;
    }

    public ObservableValue<Boolean> dirty() {
        return state.map(now -> !now.editor().draft().isEmpty()).orElse(false);
    }

    public BooleanBinding nothingToUndo() {
        return Bindings.isEmpty(undo);
    }

    public BooleanBinding nothingToRedo() {
        return Bindings.isEmpty(redo);
    }

    public void select(Row chosen) {
        entry.set(chosen.entry());
        row.set(chosen);
    }

    /** Selects the entry's first row with a finding, or else its first. */
    public void select(Entry chosen) {
        State now = state.get();
        Optional<Row> flagged = chosen.rows().stream()
                .filter(candidate -> now != null
                        && now.report().about(candidate).stream().anyMatch(finding -> finding.row() != null))
                .findFirst();
        entry.set(chosen);
        row.set(flagged.or(() -> chosen.rows().stream().findFirst()).orElse(null));
    }

    /** Selects what the finding is about, and says whether it is about an entry at all. */
    public boolean select(Finding finding) {
        Optional<Workspace> workspace = Optional.ofNullable(state.get()).map(State::workspace);
        RowId id = finding.row();
        String key = finding.configKey();
        Optional<Row> found = workspace.flatMap(open -> id == null ? Optional.empty() : open.row(id));
        Optional<Entry> owner = workspace.flatMap(open -> key == null ? Optional.empty() : open.entry(key));
        found.ifPresentOrElse(this::select, () -> owner.ifPresent(this::select));
        return owner.isPresent();
    }

    /** True when there is no draft, or the user agrees to lose it. */
    public boolean mayLeave() {
        return !dirty().getValue()
                || context.dialogs()
                        .confirm(
                                "Discard the unsaved draft?",
                                "Its changes have not been written to any file.",
                                "Discard");
    }

    public void open(Path folder, Runnable opened) {
        step(
                "Opening " + folder.getFileName(),
                now -> Editor.open(folder, null),
                before -> {
                    undo.clear();
                    redo.clear();
                    opened.run();
                },
                problem -> context.dialogs().error("The workspace cannot be opened", problem));
    }

    /** Reads the files again. The draft stays laid over them. */
    public void reload() {
        change("Checking", editor -> editor.with(editor.draft()), before -> {}, context.tasks()::tell);
    }

    /** Adds a change to the draft, as one step of undo. */
    public void edit(UnaryOperator<Editor> change, Consumer<String> refused) {
        edit(change, () -> {}, refused);
    }

    public void edit(UnaryOperator<Editor> change, Runnable done, Consumer<String> refused) {
        change(
                "Checking the draft",
                change,
                before -> {
                    done.run();
                    if (!before.diff().equals(draft().diff())) {
                        undo.add(before);
                        redo.clear();
                    }
                },
                refused);
    }

    public void undo() {
        travel(undo, redo);
    }

    public void redo() {
        travel(redo, undo);
    }

    private void travel(List<Draft> from, List<Draft> to) {
        if (!from.isEmpty()) {
            Draft target = from.remove(from.size() - 1);
            change("Checking the draft", editor -> editor.with(target), to::add, context.tasks()::tell);
        }
    }

    /** Can be undone. */
    public void discard() {
        edit(editor -> editor.with(Draft.EMPTY), context.tasks()::tell);
    }

    public void save() {
        change(
                "Saving",
                Editor::save,
                saved -> {
                    undo.clear();
                    redo.clear();
                    context.tasks()
                            .tell(
                                    saved.isEmpty()
                                            ? "There is nothing to save."
                                            : "Saved "
                                                    + Words.list(saved.changes().stream()
                                                            .map(Draft.Change::file)
                                                            .toList())
                                                    + ".");
                },
                problem -> context.dialogs().error("The draft was not saved", problem));
    }

    private Draft draft() {
        State now = state.get();
        return now == null ? Draft.EMPTY : now.editor().draft();
    }

    private void change(String title, UnaryOperator<Editor> change, Consumer<Draft> done, Consumer<String> refused) {
        if (state.get() != null) {
            step(title, now -> change.apply(Objects.requireNonNull(now).editor()), done, refused);
        }
    }

    /** {@code done} is given the draft as it was before the step. */
    private void step(
            String title, Function<@Nullable State, Editor> work, Consumer<Draft> done, Consumer<String> refused) {
        steps.add(() -> {
            State now = state.get();
            Draft before = draft();
            context.tasks()
                    .run(
                            title,
                            progress -> {
                                try {
                                    Editor editor = work.apply(now);
                                    State next = new State(editor, Checker.check(editor.workspace()));
                                    return (Runnable) () -> {
                                        show(next);
                                        done.accept(before);
                                    };
                                } catch (SweepscopeException e) {
                                    return () -> refused.accept(String.valueOf(e.getMessage()));
                                }
                            },
                            Runnable::run,
                            this::nextStep);
        });
        if (steps.size() == 1) {
            steps.element().run();
        }
    }

    private void nextStep() {
        steps.remove();
        if (!steps.isEmpty()) {
            steps.element().run();
        }
    }

    /** Keeps the selection on the same row of the new state. */
    private void show(State next) {
        Optional<RowId> rowId = Optional.ofNullable(row.get()).map(Row::id);
        Optional<String> key = Optional.ofNullable(entry.get()).map(Entry::key);
        state.set(next);
        Workspace workspace = next.workspace();
        Optional<Entry> fallback = key.flatMap(workspace::entry)
                .or(() -> next.report().findings().stream()
                        .sorted(Comparator.comparing(Finding::severity))
                        .flatMap(finding -> Optional.ofNullable(finding.configKey()).flatMap(workspace::entry).stream())
                        .findFirst())
                .or(() -> workspace.entries().stream().findFirst());
        rowId.flatMap(workspace::row)
                .ifPresentOrElse(
                        this::select,
                        () -> fallback.ifPresentOrElse(this::select, () -> {
                            entry.set(null);
                            row.set(null);
                        }));
    }
}
