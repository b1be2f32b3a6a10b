package org.sweepscope.views.submit;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.WholeChange;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.SubmitPlan;
import org.sweepscope.model.runner.desk.Target;
import org.sweepscope.model.runner.github.GitHubOptions;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The user's choices for a submission, and the plan that follows from them. Only a plan that is on screen is sent. */
public final class SubmitViewModel {
    private static final String SECTION = "submit";

    /** The ways to run a sweep. */
    enum Way {
        PULL_REQUEST("Pull request"),
        DISPATCH("Workflow dispatch"),
        SLURM("Slurm");

        final String title;

        Way(String title) {
            this.title = title;
        }
    }

    /** Opens the form of a runner profile, and gives {@code saved} its name once it is saved. */
    @FunctionalInterface
    public interface ProfileEditor {
        void open(@Nullable String name, Consumer<String> saved);
    }

    /** As kept in the settings. */
    record Remembered(boolean slurm, @Nullable String profile) {
        static Remembered of(Settings settings) {
            return settings.get(SECTION, Remembered.class).orElse(new Remembered(false, ""));
        }
    }

    final BooleanProperty open = new SimpleBooleanProperty();
    final BooleanProperty sending = new SimpleBooleanProperty();
    final ObjectProperty<Way> way = new SimpleObjectProperty<>(Way.PULL_REQUEST);
    final StringProperty keys = new SimpleStringProperty("");
    final StringProperty concurrencies = new SimpleStringProperty("");
    final StringProperty repository = new SimpleStringProperty("");
    final StringProperty remote = new SimpleStringProperty("");
    final StringProperty base = new SimpleStringProperty("");
    final StringProperty inputs = new SimpleStringProperty("");
    final StringProperty label = new SimpleStringProperty(GitHubOptions.LABELS.get(0));
    final ObservableList<String> labels = FXCollections.observableArrayList(GitHubOptions.LABELS);
    final StringProperty profile = new SimpleStringProperty("");
    final ObservableList<String> profiles = FXCollections.observableArrayList();
    final BooleanProperty ready = new SimpleBooleanProperty();
    final BooleanProperty evals = new SimpleBooleanProperty();
    final BooleanProperty despiteErrors = new SimpleBooleanProperty();
    final BooleanProperty despiteTwins = new SimpleBooleanProperty();

    final ObjectProperty<Set<RowConcurrency>> unticked = new SimpleObjectProperty<>(Set.of());
    final ProposedText title = new ProposedText(this::replan);
    final ProposedText body = new ProposedText(this::replan);

    /** While {@link #outdated}, that of earlier choices: it stays on screen, and cannot be sent. */
    final ObjectProperty<PlannedSweep> shown = new SimpleObjectProperty<>(PlannedSweep.NONE);

    final BooleanProperty outdated = new SimpleBooleanProperty(true);
    final BooleanBinding sendable = Bindings.createBooleanBinding(
            () -> !sending.get()
                    && !outdated.get()
                    && Optional.ofNullable(shown.get().plan())
                            .filter(now -> now.sendable(overrides()))
                            .isPresent(),
            shown,
            outdated,
            sending,
            despiteErrors,
            despiteTwins);
    final ObservableValue<String> tickHint = way.map(now -> now == Way.PULL_REQUEST
            ? "A pull request runs whole entries. Unticking switches to a workflow dispatch."
            : "Untick a row or a concurrency to leave it out.");

    private final Context context;
    private final WorkspaceViewModel workspace;
    private final Desk desk;
    private final ObservableValue<PointSource> points;
    private final Consumer<Submission> sent;
    private final Tasks.Lane lane;
    private ProfileEditor profileEditor = (name, saved) -> {};

    public SubmitViewModel(
            WorkspaceViewModel workspace, Desk desk, ObservableValue<PointSource> points, Consumer<Submission> sent) {
        this.context = workspace.context();
        this.workspace = workspace;
        this.desk = desk;
        this.points = points;
        this.sent = sent;
        lane = context.tasks().lane("Planning the submission");
        // The export takes the same profile, so a choice is kept whether or not a sweep is sent.
        profile.subscribe((before, now) -> {
            if (open.get() && now != null) {
                context.settings()
                        .put(
                                SECTION,
                                new Remembered(Remembered.of(context.settings()).slurm(), now));
            }
        });
        way.subscribe((before, now) -> {
            if (now == Way.PULL_REQUEST) {
                unticked.set(Set.of());
            }
        });
        Stream.<ObservableValue<?>>of(
                        open,
                        way,
                        keys,
                        concurrencies,
                        repository,
                        remote,
                        base,
                        inputs,
                        label,
                        profile,
                        ready,
                        evals,
                        unticked,
                        workspace.state())
                .forEach(choice -> choice.addListener((source, before, now) -> replan()));
    }

    /** Opens on the entries of the change, saved or not, or without a change on the selected one. */
    public void show() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state == null || open.get()) {
            return;
        }
        boolean described = state.status().changelog().isPresent();
        Remembered last = Remembered.of(context.settings());
        String before = keys.get();
        WholeChange change = state.editor().change();
        List<String> swept = change.sweptKeys();
        // Removing an entry selects its neighbour, which the user has not asked to run.
        boolean unchanged = swept.isEmpty() && change.removedKeys().isEmpty();
        keys.set(unchanged ? workspace.entry().map(Entry::key).orElse("").getValue() : String.join(" ", swept));
        // What was written stays when the dialog is closed to mend something, and opened again.
        if (!keys.get().equals(before)) {
            forgetText();
        }
        concurrencies.set("");
        unticked.set(Set.of());
        show(PlannedSweep.NONE);
        listProfiles(last.profile());
        way.set(last.slurm() ? Way.SLURM : described ? Way.PULL_REQUEST : Way.DISPATCH);
        open.set(true);
        context.tasks()
                .run(
                        "Reading the workflow",
                        progress -> GitHubOptions.labels(state.editor().folder()),
                        this::offer);
    }

    /** The labels that the checkout's own workflow knows. */
    private void offer(List<String> known) {
        if (!known.equals(labels)) {
            String chosen = label.get();
            labels.setAll(known);
            label.set(known.contains(chosen) ? chosen : known.get(0));
        }
    }

    public void onEditProfile(ProfileEditor editor) {
        profileEditor = editor;
    }

    /** With null, it sets up a new one. */
    void editProfile(@Nullable String name) {
        profileEditor.open(name, saved -> {
            listProfiles(saved);
            replan();
        });
    }

    private void listProfiles(@Nullable String wanted) {
        profiles.setAll(new SlurmProfiles(context.settings().home()).names());
        profile.set(profiles.contains(wanted) ? wanted : profiles.get(0));
    }

    void close() {
        if (!sending.get()) {
            open.set(false);
        }
    }

    /** Unticks them if all are ticked, and else ticks them all. */
    void toggle(List<RowConcurrency> some) {
        Set<RowConcurrency> next = new HashSet<>(unticked.get());
        if (!next.removeAll(some)) {
            next.addAll(some);
            if (way.get() == Way.PULL_REQUEST) {
                way.set(Way.DISPATCH);
            }
        }
        unticked.set(Set.copyOf(next));
    }

    private void forgetText() {
        title.reset();
        body.reset();
    }

    private void replan() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (sending.get()) {
            return;
        }
        outdated.set(true);
        lane.drop();
        if (open.get() && state != null) {
            lane.run(planning(state.editor()), sweep -> {
                show(sweep);
                outdated.set(false);
            });
        }
    }

    /** An override holds only for what the user saw when giving it. */
    private void show(PlannedSweep next) {
        if (!next.errors().equals(shown.get().errors())) {
            despiteErrors.set(false);
        }
        if (!next.doubts().equals(shown.get().doubts())) {
            despiteTwins.set(false);
        }
        next.pullRequest().ifPresent(text -> {
            title.propose(text.title());
            body.propose(text.body());
        });
        shown.set(next);
    }

    /** The choices are read here, on the JavaFX thread. */
    private Supplier<PlannedSweep> planning(Editor editor) {
        try {
            if (words(keys).isEmpty()) {
                throw new SweepscopeException("Name at least one entry.");
            }
            Order order = Order.of(editor, words(keys), way.get() == Way.PULL_REQUEST ? List.of() : numbers())
                    .without(unticked.get());
            Target target = target();
            PointSource source = points.getValue();
            return () -> PlannedSweep.of(desk, order, target, source);
        } catch (SweepscopeException e) {
            return () -> new PlannedSweep(null, String.valueOf(e.getMessage()), List.of());
        }
    }

    private Target target() {
        if (way.get() == Way.SLURM) {
            return new Target.OnSlurm(Objects.toString(profile.get(), "").strip());
        }
        boolean dispatch = way.get() == Way.DISPATCH;
        Map<String, String> given = new LinkedHashMap<>();
        for (String word : dispatch ? words(inputs) : List.<String>of()) {
            if (word.indexOf('=') < 1) {
                throw new SweepscopeException("Write each input as NAME=VALUE, not '" + word + "'.");
            }
            given.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
        }
        return new Target.OnGitHub(new GitHubOptions(
                dispatch ? GitHubOptions.Via.DISPATCH : GitHubOptions.Via.PR,
                repository.get().strip(),
                remote.get().strip(),
                "",
                dispatch ? "" : base.get().strip(),
                Objects.toString(label.get(), ""),
                ready.get(),
                evals.get(),
                given,
                new PullRequestText(dispatch ? "" : title.written(), dispatch ? "" : body.written())));
    }

    private List<Integer> numbers() {
        return words(concurrencies).stream()
                .map(word -> {
                    if (!word.matches("[1-9]\\d{0,8}")) {
                        throw new SweepscopeException("'" + word + "' is not a concurrency.");
                    }
                    return Integer.valueOf(word);
                })
                .toList();
    }

    private static List<String> words(StringProperty text) {
        return Pattern.compile("[\\s,]+")
                .splitAsStream(text.get())
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private SubmitPlan.Overrides overrides() {
        return new SubmitPlan.Overrides(despiteErrors.get(), despiteTwins.get());
    }

    void send() {
        SubmitPlan confirmed = shown.get().plan();
        if (confirmed == null || !sendable.get()) {
            return;
        }
        SubmitPlan.Overrides overrides = overrides();
        context.settings().put(SECTION, new Remembered(way.get() == Way.SLURM, profile.get()));
        sending.set(true);
        context.tasks()
                .run(
                        "Submitting",
                        progress -> desk.send(confirmed, overrides, progress),
                        sent.andThen(submission -> forgetText()),
                        () -> {
                            sending.set(false);
                            open.set(false);
                        });
    }

    public ObservableValue<Boolean> showing() {
        return open;
    }
}
