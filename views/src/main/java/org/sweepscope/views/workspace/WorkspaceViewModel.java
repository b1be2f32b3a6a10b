package org.sweepscope.views.workspace;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.edit.session.CheckedDraft;
import org.sweepscope.model.edit.session.EditSession;
import org.sweepscope.model.github.PullReference;
import org.sweepscope.model.github.Repository;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.PinnedClone;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.model.runner.github.PullFetch;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** Runs the steps of an {@link EditSession} one at a time off the JavaFX thread, publishes each result, and holds the selection. */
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
        public Workspace workspace() {
            return editor.workspace();
        }

        /** The entries that the change alters, or in which it causes a finding. */
        public Set<String> changedKeys() {
            Set<String> keys = new LinkedHashSet<>();
            if (change != null) {
                change.entries().forEach(entry -> keys.add(entry.key()));
                change.verdict().fresh().stream()
                        .map(Finding::configKey)
                        .filter(Objects::nonNull)
                        .forEach(keys::add);
            }
            return keys;
        }

        /** Names the two sides of the comparison, and so stays the same through edits. Empty without a base. */
        public String comparison() {
            return change == null ? "" : change.base().ref() + " " + baseline.pullRequest();
        }
    }

    private final Context context;
    private final ObjectProperty<@Nullable State> state = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable EditSession> session = new SimpleObjectProperty<>();
    private final ObservableValue<@Nullable Reviewed> visited =
            session.map(EditSession::visit).map(EditSession.Visit::reviewed);
    private final EntryFocus selection = new EntryFocus();
    private final StepQueue steps = new StepQueue();
    private final Tasks.Lane looks;
    private final Tasks.Lane quietSteps;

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

    /** The pull request that is shown, read-only, in place of the work tree; else null. */
    public ObservableValue<@Nullable Reviewed> visited() {
        return visited;
    }

    public ObservableValue<Boolean> readOnly() {
        return visited.map(reviewed -> true).orElse(false);
    }

    public ObservableValue<Boolean> dirty() {
        return state.map(now -> !now.editor().draft().isEmpty()).orElse(false);
    }

    public BooleanBinding nothingToUndo() {
        return Bindings.createBooleanBinding(
                () -> session.map(EditSession::past).getValue() == null, session);
    }

    public BooleanBinding nothingToRedo() {
        return Bindings.createBooleanBinding(
                () -> session.map(EditSession::future).getValue() == null, session);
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
        return session.get() == null
                || !current().holdsUnkeptDraft()
                || context.dialogs()
                        .confirm(
                                "Discard the unsaved draft?",
                                "It could not be kept for the next time, and its changes have not been written to any file.",
                                "Discard");
    }

    public void open(Path folder, Runnable opened) {
        step(
                "Opening " + folder.getFileName(),
                progress -> EditSession.open(context.settings().home(), folder, srtSlurm()),
                () -> {
                    State now = Objects.requireNonNull(state.get());
                    now.status().reach().changedKeys().stream()
                            .findFirst()
                            .flatMap(now.workspace()::entry)
                            .ifPresent(this::select);
                    opened.run();
                },
                problem -> context.dialogs().error("The workspace cannot be opened", problem));
    }

    /** Closes the workspace after the steps that wait, if its folder is then still {@code unwanted}. A kept draft stays kept. */
    public void close(Predicate<Path> unwanted) {
        steps.whenEmpty(() -> {
            if (session.get() != null && unwanted.test(current().editor().folder())) {
                looks.drop();
                selection.clear();
                state.set(null);
                session.set(null);
            }
        });
    }

    /** Fetches the pull request, and shows it in place of the work tree. */
    public void openPullRequest(PullReference pull, Runnable opened) {
        Function<Progress, EditSession> visit = progress -> {
            if (session.get() == null) {
                throw new SweepscopeException("Open a clone first. The pull request is fetched into it.");
            }
            Repository usual =
                    Endpoints.of(context.settings(), System.getenv(), Map.of()).repository();
            PullFetch fetch = new PullFetch(current().editor().folder(), pull, usual, null, progress);
            return current().visiting(fetch.read(null, srtSlurm()));
        };
        step(
                "Opening the pull request",
                visit,
                selectingChange(opened),
                problem -> context.dialogs().error("The pull request cannot be opened", problem));
    }

    public void backToWorkTree() {
        change("Checking", EditSession::atWorkTree, () -> context.tasks().tell(""), context.tasks()::tell);
    }

    private Runnable selectingChange(Runnable then) {
        return () -> {
            State now = Objects.requireNonNull(state.get());
            selection.selectAmong(now.changedKeys(), now.report());
            then.run();
        };
    }

    private @Nullable Path srtSlurm() {
        return PinnedClone.remembered(context.settings()).orElse(null);
    }

    /** Remembers the clone of srt-slurm, or with null forgets it, and opens the workspace again. */
    public void useSrtSlurm(@Nullable Path clone) {
        if (session.get() != null && mayLeave()) {
            change(
                    "Reading the clone of srt-slurm",
                    now -> {
                        PinnedClone.remember(context.settings(), clone);
                        return EditSession.open(
                                context.settings().home(), now.editor().folder(), clone);
                    },
                    () -> {},
                    problem -> context.dialogs().error("The clone cannot be used", problem));
        }
    }

    /** Reads the files again. The draft stays laid over them. */
    public void reload() {
        change("Checking", EditSession::reread, () -> {}, context.tasks()::tell);
    }

    /** Judges the workspace as a change from its merge base with {@code ref}; null stops that. */
    public void compareWith(@Nullable String ref) {
        change(
                ref == null ? "Checking" : "Comparing with " + ref,
                now -> now.comparedWith(ref),
                selectingChange(() -> context.tasks().tell("")), // The caveats of the last base no longer hold.
                problem -> context.dialogs().error("The base cannot be read", problem));
    }

    /** Checks again, quietly, once files that changed on disk have come to rest. Call it about once a second. */
    public void lookAtDisk() {
        EditSession now = session.get();
        if (now != null && now.visit() == null && !looks.busy().get()) {
            looks.run(() -> now.watch().settled(now.editor().workspace().layout()), changed -> {
                if (changed) {
                    steps.add(this::recheck);
                }
            });
        }
    }

    private void recheck() {
        quietSteps.<Runnable>run(
                () -> {
                    try {
                        return publishing(current().followDisk(), () -> {});
                    } catch (RuntimeException e) {
                        FailureLog.write("The changed files cannot be checked", e);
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
        change("Checking the draft", now -> now.edited(change.apply(now.editor())), done, refused);
    }

    /** For a change that has notes for the user, such as what it copied or left out. */
    public void editWithNotes(
            BiFunction<Editor, Consumer<String>, Editor> change, Runnable done, Consumer<String> refused) {
        Set<String> notes = new LinkedHashSet<>();
        edit(
                editor -> change.apply(editor, notes::add),
                () -> {
                    context().tasks().tell(String.join(" ", notes));
                    done.run();
                },
                refused);
    }

    /** Adds the fixes that are certain to the draft, as one step of undo. */
    public void fixAll(Consumer<String> refused) {
        change("Checking the draft", EditSession::fixAll, () -> {}, refused);
    }

    /** Sets a row's concurrencies together with what its recipe needs for them, as one step of undo. */
    public void setConcurrencies(RowId id, List<Integer> values, Consumer<String> refused) {
        edit(editor -> FollowUp.apply(editor.setConcurrencies(editor.row(id), values), id), refused);
    }

    /** Takes what {@link DraftStatus#followUps} offers for a row. */
    public void followUp(RowId id, Consumer<String> refused) {
        edit(editor -> FollowUp.apply(editor, id, current().earlier()), refused);
    }

    public void undo() {
        change("Checking the draft", EditSession::undo, () -> {}, context.tasks()::tell);
    }

    public void redo() {
        change("Checking the draft", EditSession::redo, () -> {}, context.tasks()::tell);
    }

    /** Can be undone. */
    public void discard() {
        edit(editor -> editor.with(Draft.EMPTY), context.tasks()::tell);
    }

    public void save() {
        change(
                "Saving",
                EditSession::save,
                () -> {},
                problem -> context.dialogs().error("The draft was not saved", problem));
    }

    /** A step may read this off the JavaFX thread, since only the end of that step replaces it. */
    private EditSession current() {
        return Objects.requireNonNull(session.get());
    }

    private void change(String title, UnaryOperator<EditSession> change, Runnable done, Consumer<String> refused) {
        if (session.get() != null) {
            step(title, progress -> change.apply(current()), done, refused);
        }
    }

    private void step(String title, Function<Progress, EditSession> work, Runnable done, Consumer<String> refused) {
        Function<Progress, Runnable> attempt = progress -> {
            try {
                return publishing(work.apply(progress), done);
            } catch (SweepscopeException e) {
                return () -> refused.accept(String.valueOf(e.getMessage()));
            }
        };
        steps.add(() -> context.tasks().run(title, attempt, Runnable::run, steps::finished));
    }

    /** Works out what the screens show, and returns what is left to do on the JavaFX thread. */
    @SuppressWarnings("ReferenceEquality") // A step that changes nothing returns the session it was given.
    private Runnable publishing(EditSession next, Runnable done) {
        if (next == session.get()) {
            return done;
        }
        CheckedDraft now = next.checked();
        State shown = new State(
                now.editor(), now.baseline(), now.report(), now.change(), DraftStatus.of(now, next.earlier()));
        return () -> {
            session.set(next);
            selection.keepThrough(() -> state.set(shown), shown.report());
            done.run();
            if (!next.notice().isEmpty()) {
                context.tasks().tell(next.notice());
            }
        };
    }

    /** Whether {@link #state()} holds every edit that was asked for. */
    public boolean settled() {
        return steps.isEmpty();
    }

    /** Runs the action once {@link #state()} holds every edit that was asked for. */
    public void whenSettled(Runnable action) {
        steps.whenEmpty(action);
    }

    public ObservableValue<Boolean> working() {
        return steps.busy();
    }
}
