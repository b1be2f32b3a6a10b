package org.sweepscope.views.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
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
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.DiskWatch;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** The open workspace, its draft and findings, and the row that is selected. */
public final class WorkspaceViewModel {
    /**
     * The workspace with its draft applied, and what a check of that finds.
     *
     * @param change null when it is compared with no base
     */
    public record State(
            Editor editor,
            Baseline baseline,
            Report report,
            @Nullable Change change,
            DraftStatus status) {
        static State of(Editor editor, @Nullable Base base) {
            Baseline baseline = new Baseline(base == null ? null : base.workspace(), null);
            return of(editor, baseline, Checker.check(editor.workspace(), baseline), base);
        }

        State edited(Editor next) {
            return of(next, baseline, Checker.recheck(report, next.workspace(), baseline), base());
        }

        private static State of(Editor editor, Baseline baseline, Report report, @Nullable Base base) {
            return new State(
                    editor, baseline, report, base == null ? null : new Change(base, report), DraftStatus.of(editor));
        }

        public Workspace workspace() {
            return editor.workspace();
        }

        @Nullable
        Base base() {
            return change == null ? null : change.base();
        }

        /** From the files and the repository as they are now. A base that can no longer be found stays as it was read. */
        State reread() {
            Editor next = editor.with(editor.draft());
            Base base = base();
            try {
                base = base == null ? null : base.refreshed(next.folder(), next.workspace());
            } catch (SweepscopeException gone) {
                // Its commit is shown beside its name, so what is compared stays plain.
            }
            return of(next, base);
        }

        boolean showsTheSameAs(State other) {
            return workspace().files().equals(other.workspace().files())
                    && baseline.equals(other.baseline)
                    && status.changedOnDisk().equals(other.status.changedOnDisk())
                    && report.findings().equals(other.report.findings())
                    && report.coverage().equals(other.report.coverage())
                    && (change == null
                            || other.change == null
                            || change.entries().equals(other.change.entries()));
        }
    }

    private final Context context;
    private final ObjectProperty<@Nullable State> state = new SimpleObjectProperty<>();
    private final Selection selection = new Selection();
    private final ObservableList<Draft> undo = FXCollections.observableArrayList();
    private final ObservableList<Draft> redo = FXCollections.observableArrayList();
    private final StepQueue steps = new StepQueue();
    private final Tasks.Lane looks;
    private final Tasks.Lane quietSteps;
    private @Nullable DiskWatch watch;
    private volatile @Nullable DraftKeeper keeper;
    private boolean looking;

    public WorkspaceViewModel(Context context) {
        this.context = context;
        looks = context.tasks().lane("Watching the files");
        quietSteps = context.tasks().lane("Checking");
    }

    public Context context() {
        return context;
    }

    /** Null until a workspace is open. */
    public ObservableValue<@Nullable State> state() {
        return state;
    }

    public ObservableValue<@Nullable Entry> entry() {
        return selection.entry;
    }

    public ObservableValue<@Nullable Row> row() {
        return selection.row;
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
        selection.select(chosen);
    }

    /** Selects the entry's row with the worst finding, or else its first. */
    public void select(Entry chosen) {
        State now = state.get();
        selection.select(chosen, now == null ? List.of() : now.report().findings());
    }

    /** Selects what the finding is about, and says whether it is about an entry at all. */
    public boolean select(Finding finding) {
        State now = state.get();
        return now != null && selection.select(finding, now.report());
    }

    /** True when there is no draft, when it is kept for the next time, or when the user agrees to lose it. */
    public boolean mayLeave() {
        DraftKeeper keeping = keeper;
        return !dirty().getValue()
                || (keeping != null && keeping.upToDate())
                || context.dialogs()
                        .confirm(
                                "Discard the unsaved draft?",
                                "It could not be kept for the next time, and its changes have not been written to any file.",
                                "Discard");
    }

    public void open(Path folder, Runnable opened) {
        AtomicReference<DiskWatch> started = new AtomicReference<>();
        AtomicReference<DraftKeeper> restored = new AtomicReference<>();
        step(
                "Opening " + folder.getFileName(),
                now -> {
                    DraftKeeper opening = new DraftKeeper(context.settings().home(), folder);
                    Editor editor = opening.open();
                    restored.set(opening);
                    started.set(
                            new DiskWatch(editor.folder(), editor.workspace().layout()));
                    return State.of(editor, null);
                },
                before -> {
                    watch = started.get();
                    keeper = restored.get();
                    undo.clear();
                    redo.clear();
                    State now = Objects.requireNonNull(state.get());
                    now.status().reach().changedKeys().stream()
                            .findFirst()
                            .flatMap(now.workspace()::entry)
                            .ifPresent(this::select);
                    opened.run();
                    tellOfKeeping();
                },
                problem -> context.dialogs().error("The workspace cannot be opened", problem));
    }

    /** Reads the files again. The draft stays laid over them. */
    public void reload() {
        if (state.get() != null) {
            step("Checking", now -> Objects.requireNonNull(now).reread(), before -> {}, context.tasks()::tell);
        }
    }

    /** Judges the workspace as a change from its merge base with {@code ref}; null stops that. */
    public void compareWith(@Nullable String ref) {
        if (state.get() != null) {
            step(
                    ref == null ? "Checking" : "Comparing with " + ref,
                    now -> {
                        Editor editor = Objects.requireNonNull(now).editor();
                        return State.of(
                                editor, ref == null ? null : Base.read(editor.folder(), editor.workspace(), ref));
                    },
                    before -> Optional.ofNullable(state.get())
                            .map(State::base)
                            .ifPresent(base -> context.tasks().tell(String.join(" ", base.caveats()))),
                    problem -> context.dialogs().error("The base cannot be read", problem));
        }
    }

    /** Checks again, quietly, once files that changed on disk have come to rest. Call it about once a second. */
    public void lookAtDisk() {
        DiskWatch watching = watch;
        State now = state.get();
        if (watching != null && now != null && !looking) {
            looking = true;
            looks.run(() -> watching.settled(now.workspace().layout()), changed -> {
                looking = false;
                if (changed) {
                    steps.add(this::recheck);
                }
            });
        }
    }

    /** A check that finds nothing different, as after our own save, leaves the screens alone. */
    private void recheck() {
        State now = Objects.requireNonNull(state.get());
        quietSteps.<Runnable>run(
                () -> {
                    try {
                        State next = now.reread();
                        return next.showsTheSameAs(now) ? () -> {} : () -> show(next);
                    } catch (RuntimeException e) {
                        return () -> context.tasks().tell("The changed files cannot be checked: " + e.getMessage());
                    }
                },
                outcome -> {
                    try {
                        outcome.run();
                    } finally {
                        steps.finished();
                    }
                });
    }

    /** Adds a change to the draft, as one step of undo. */
    public void edit(UnaryOperator<Editor> change, Consumer<String> refused) {
        edit(change, () -> {}, refused);
    }

    public void edit(UnaryOperator<Editor> change, Runnable done, Consumer<String> refused) {
        change(
                "Checking the draft",
                editor -> ChangelogEntry.follow(editor, change.apply(editor)),
                before -> {
                    done.run();
                    if (!before.sameAs(draft())) {
                        undo.add(before);
                        redo.clear();
                    }
                },
                refused);
    }

    /** Sets a row's concurrencies together with what its recipe needs for them, as one step of undo. */
    public void setConcurrencies(RowId id, List<Integer> values, Consumer<String> refused) {
        edit(editor -> FollowUp.apply(editor.setConcurrencies(editor.row(id), values), id), refused);
    }

    public void undo() {
        whenSettled(() -> travel(undo, redo));
    }

    public void redo() {
        whenSettled(() -> travel(redo, undo));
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
                                            : "Saved " + Words.list(saved.files()) + ".");
                },
                problem -> context.dialogs().error("The draft was not saved", problem));
    }

    private Draft draft() {
        State now = state.get();
        return now == null ? Draft.EMPTY : now.editor().draft();
    }

    private void change(String title, UnaryOperator<Editor> change, Consumer<Draft> done, Consumer<String> refused) {
        if (state.get() != null) {
            step(
                    title,
                    now -> {
                        Editor next = change.apply(Objects.requireNonNull(now).editor());
                        Objects.requireNonNull(keeper).keep(next.draft());
                        return now.edited(next);
                    },
                    done.andThen(before -> tellOfKeeping()),
                    refused);
        }
    }

    private void tellOfKeeping() {
        Objects.requireNonNull(keeper).takeNews().ifPresent(context.tasks()::tell);
    }

    /** {@code done} is given the draft as it was before the step. */
    private void step(
            String title, Function<@Nullable State, State> work, Consumer<Draft> done, Consumer<String> refused) {
        steps.add(() -> {
            State now = state.get();
            Draft before = draft();
            context.tasks()
                    .run(
                            title,
                            progress -> {
                                try {
                                    State next = work.apply(now);
                                    return (Runnable) () -> {
                                        show(next);
                                        done.accept(before);
                                    };
                                } catch (SweepscopeException e) {
                                    return () -> refused.accept(String.valueOf(e.getMessage()));
                                }
                            },
                            Runnable::run,
                            steps::finished);
        });
    }

    /** Whether {@link #state()} holds every edit that was asked for. */
    public boolean settled() {
        return steps.isEmpty();
    }

    /** Runs the action once {@link #state()} holds every edit that was asked for. */
    public void whenSettled(Runnable action) {
        steps.whenEmpty(action);
    }

    private void show(State next) {
        selection.keepThrough(() -> state.set(next), next.report());
    }
}
