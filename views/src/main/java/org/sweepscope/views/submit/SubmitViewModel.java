package org.sweepscope.views.submit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.runner.Order;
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

    /** As kept in the settings. */
    record Remembered(boolean slurm, @Nullable String profile) {}

    private record Outcome(@Nullable SubmitPlan plan, String problem) {}

    final BooleanProperty open = new SimpleBooleanProperty();
    final BooleanProperty sending = new SimpleBooleanProperty();
    final ObjectProperty<Way> way = new SimpleObjectProperty<>(Way.PULL_REQUEST);
    final StringProperty keys = new SimpleStringProperty("");
    final StringProperty concurrencies = new SimpleStringProperty("");
    final StringProperty repository = new SimpleStringProperty("");
    final StringProperty remote = new SimpleStringProperty("");
    final StringProperty inputs = new SimpleStringProperty("");
    final StringProperty label = new SimpleStringProperty(GitHubOptions.LABELS.get(0));
    final StringProperty profile = new SimpleStringProperty("");
    final ObservableList<String> profiles = FXCollections.observableArrayList();
    final StringProperty profileNote = new SimpleStringProperty("");
    final BooleanProperty ready = new SimpleBooleanProperty();
    final BooleanProperty evals = new SimpleBooleanProperty();
    final BooleanProperty despiteErrors = new SimpleBooleanProperty();
    final BooleanProperty despiteTwins = new SimpleBooleanProperty();

    /** Null while it is being made, and when there is a {@link #problem}. */
    final ObjectProperty<@Nullable SubmitPlan> plan = new SimpleObjectProperty<>();

    final StringProperty problem = new SimpleStringProperty("");
    final BooleanBinding sendable = Bindings.createBooleanBinding(
            () -> !sending.get()
                    && Optional.ofNullable(plan.get())
                            .filter(now -> now.sendable(overrides()))
                            .isPresent(),
            plan,
            sending,
            despiteErrors,
            despiteTwins);

    private final Context context;
    private final WorkspaceViewModel workspace;
    private final Desk desk;
    private final ObservableValue<PointSource> points;
    private final Consumer<Submission> sent;
    private final Tasks.Lane lane;

    public SubmitViewModel(
            WorkspaceViewModel workspace, Desk desk, ObservableValue<PointSource> points, Consumer<Submission> sent) {
        this.context = workspace.context();
        this.workspace = workspace;
        this.desk = desk;
        this.points = points;
        this.sent = sent;
        lane = context.tasks().lane("Planning the submission");
        Stream.<ObservableValue<?>>of(
                        open,
                        way,
                        keys,
                        concurrencies,
                        repository,
                        remote,
                        inputs,
                        label,
                        profile,
                        ready,
                        evals,
                        workspace.state())
                .forEach(choice -> choice.addListener((source, before, now) -> replan()));
    }

    /** Opens on the entries that the draft's changelog entry names, or else on the selected one. */
    public void show() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state == null || open.get()) {
            return;
        }
        Optional<ChangelogEntry> described = ChangelogEntry.of(state.editor());
        Remembered last = context.settings().get(SECTION, Remembered.class).orElse(new Remembered(false, ""));
        keys.set(String.join(
                " ",
                described
                        .map(ChangelogEntry::keys)
                        .orElseGet(() -> Stream.ofNullable(workspace.entry().getValue())
                                .map(Entry::key)
                                .toList())));
        concurrencies.set("");
        profiles.setAll(new SlurmProfiles(context.settings().home()).names());
        profile.set(profiles.contains(last.profile()) ? last.profile() : profiles.get(0));
        way.set(last.slurm() ? Way.SLURM : described.isPresent() ? Way.PULL_REQUEST : Way.DISPATCH);
        open.set(true);
    }

    /** Writes a profile for the user to fill in. */
    void createProfile() {
        context.tasks()
                .run(
                        "Creating the profile",
                        progress -> new SlurmProfiles(context.settings().home()).create("default"),
                        file -> profileNote.set("Describe your cluster in " + file + ", then open this dialog again."));
    }

    void close() {
        if (!sending.get()) {
            open.set(false);
        }
    }

    private void replan() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (sending.get()) {
            return;
        }
        plan.set(null);
        problem.set("");
        despiteErrors.set(false);
        despiteTwins.set(false);
        if (open.get() && state != null) {
            lane.run(planning(state.editor()), outcome -> {
                plan.set(outcome.plan());
                problem.set(outcome.problem());
            });
        }
    }

    /** The choices are read here, on the JavaFX thread. */
    private Supplier<Outcome> planning(Editor editor) {
        try {
            if (words(keys).isEmpty()) {
                throw new SweepscopeException("Name at least one entry.");
            }
            Order order = Order.of(editor, words(keys), way.get() == Way.PULL_REQUEST ? List.of() : numbers());
            Target target = target();
            PointSource source = points.getValue();
            return () -> {
                try {
                    return new Outcome(desk.plan(order, target, source, Progress.NONE), "");
                } catch (SweepscopeException e) {
                    return new Outcome(null, String.valueOf(e.getMessage()));
                }
            };
        } catch (SweepscopeException e) {
            return () -> new Outcome(null, String.valueOf(e.getMessage()));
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
                "",
                label.get(),
                ready.get(),
                evals.get(),
                given));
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
        SubmitPlan confirmed = plan.get();
        if (confirmed == null || !sendable.get()) {
            return;
        }
        SubmitPlan.Overrides overrides = overrides();
        context.settings().put(SECTION, new Remembered(way.get() == Way.SLURM, profile.get()));
        sending.set(true);
        context.tasks().run("Submitting", progress -> desk.send(confirmed, overrides, progress), sent, () -> {
            sending.set(false);
            open.set(false);
        });
    }

    public ObservableValue<Boolean> showing() {
        return open;
    }
}
