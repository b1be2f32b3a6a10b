package org.sweepscope.views.submit;

import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.fronts.FrontsReport;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Tasks;

/** The submissions, followed while they may still change. */
public final class JobsViewModel {
    private static final Duration POLL = Duration.ofSeconds(30);
    private static final int LOG_LINES = 500;

    /** Imports files, and then runs {@code afterwards}. */
    @FunctionalInterface
    public interface Importer {
        void take(Download download, Runnable afterwards);
    }

    /** Null until it has been read. */
    final ObjectProperty<SubmissionStore.@Nullable Listing> listing = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Submission> selected = new SimpleObjectProperty<>();
    final StringProperty log = new SimpleStringProperty("");

    /** The selected submission's fronts as Markdown; empty until they are asked for. */
    final StringProperty fronts = new SimpleStringProperty("");

    private final ObservableValue<PointSource> points;
    private final Context context;
    private final Desk desk;
    private final Importer importer;
    private final Tasks.Lane polls;
    private final Tasks.Lane reads;
    private final Tasks.Lane logs;
    private Instant due = Instant.MIN;
    private String wanted = "";

    /** With the fronts of the user's own results. */
    public JobsViewModel(Context context, Desk desk, Importer importer) {
        this(
                context,
                desk,
                new SimpleObjectProperty<>(
                        new ResultStore(context.settings().home().database())),
                importer);
    }

    public JobsViewModel(Context context, Desk desk, ObservableValue<PointSource> points, Importer importer) {
        this.context = context;
        this.points = points;
        this.desk = desk;
        this.importer = importer;
        selected.subscribe(() -> fronts.set(""));
        polls = context.tasks().lane("Following the submissions");
        reads = context.tasks().lane("Reading the submissions");
        logs = context.tasks().lane("Reading the log");
    }

    /** Call it as often as you like: the runners are asked twice a minute, and only about unfinished submissions and open pull requests. */
    public void poll() {
        if (Instant.now().isAfter(due)) {
            due = Instant.now().plus(POLL);
            if (listing.get() == null) {
                reread();
            }
            polls.run(
                    () -> desk.refreshAll(Progress.NONE).problems(),
                    problems -> reads.run(
                            () -> new SubmissionStore.Listing(desk.list().submissions(), problems), this::show));
        }
    }

    /** Shows a submission that has just been sent. */
    public void added(Submission submission) {
        wanted = submission.id();
        due = Instant.now().plusSeconds(5);
        context.tasks()
                .tell("Submission " + submission.id() + " is "
                        + submission.state().id() + ".");
        reread();
    }

    /** The first task that has not become a job and has a sentence on why, such as a fork's wait for a maintainer. */
    static Optional<Task> heldUp(Submission submission) {
        return submission.tasks().stream()
                .filter(task -> task.remoteId().isEmpty())
                // While a run is under way, a detail that is no sentence only repeats the state.
                .filter(task -> (task.state() == JobState.QUEUED || task.state() == JobState.RUNNING)
                        ? task.detail().endsWith(".")
                        : task.detail().contains(" "))
                .findFirst();
    }

    void refresh(Submission submission) {
        act("Refreshing", progress -> desk.refresh(submission.id(), progress));
    }

    void cancel(Submission submission) {
        if (context.dialogs()
                .confirm(
                        "Cancel submission " + submission.id() + "?",
                        "Its unfinished jobs are stopped. The results of finished ones stay.",
                        "Stop the jobs")) {
            act("Cancelling", progress -> desk.cancel(submission.id(), progress), after -> {
                if (after.state().active()) {
                    context.tasks().tell("Submission " + after.id() + " has not stopped yet: " + after.tally() + ".");
                }
            });
        }
    }

    void rerunFailed(Submission submission) {
        if (context.dialogs()
                .confirm("Rerun the failed jobs?", "They use the cluster again, with the same commit.", "Rerun")) {
            act("Rerunning", progress -> desk.rerunFailed(submission.id(), progress));
        }
    }

    void forget(Submission submission) {
        if (context.dialogs()
                .confirm(
                        "Forget submission " + submission.id() + "?",
                        (submission.state().active() ? "That does not stop it. " : "")
                                + "Its record is removed; imported results stay.",
                        "Forget")) {
            context.tasks()
                    .run(
                            "Forgetting",
                            progress -> {
                                desk.forget(submission.id());
                                return submission;
                            },
                            gone -> reread());
        }
    }

    void importResults(Submission submission, FetchScope scope) {
        context.tasks()
                .run(
                        "Collecting the results",
                        progress -> desk.collect(submission.id(), scope, progress),
                        downloads -> {
                            if (downloads.isEmpty()) {
                                context.tasks().tell("Submission " + submission.id() + " has no results yet.");
                            }
                            importEach(submission, downloads.iterator());
                        },
                        this::reread);
    }

    private void importEach(Submission submission, Iterator<Download> rest) {
        if (rest.hasNext()) {
            importer.take(rest.next(), () -> {
                if (rest.hasNext()) {
                    importEach(submission, rest);
                } else {
                    act("Noting the import", progress -> desk.markImported(submission.id()));
                }
            });
        }
    }

    void writeFronts(Submission submission) {
        PointSource source = points.getValue();
        context.tasks().run("Comparing the fronts", progress -> FrontsReport.of(submission, source), text -> {
            if (submission.equals(selected.get())) {
                fronts.set(text);
            }
        });
    }

    void showLog(Submission submission, Task task) {
        logs.run(
                () -> {
                    try {
                        return desk.log(submission, task, LOG_LINES, Progress.NONE);
                    } catch (SweepscopeException e) {
                        return String.valueOf(e.getMessage());
                    }
                },
                log::set);
    }

    private void act(String title, Function<Progress, Submission> action) {
        act(title, action, after -> {});
    }

    private void act(String title, Function<Progress, Submission> action, Consumer<Submission> done) {
        context.tasks()
                .run(title, action, done.andThen(after -> due = Instant.now().plusSeconds(5)), this::reread);
    }

    private void reread() {
        reads.run(desk::list, this::show);
    }

    private void show(SubmissionStore.Listing next) {
        Set<String> unfinished = Stream.ofNullable(listing.get())
                .flatMap(before -> before.submissions().stream())
                .filter(each -> each.state().active())
                .map(Submission::id)
                .collect(Collectors.toSet());
        next.submissions().stream()
                .filter(each -> unfinished.contains(each.id()) && !each.state().active())
                .forEach(each -> context.tasks()
                        .tell("The sweep of " + Words.list(each.keys()) + " has ended: " + each.tally() + "."));
        String id = wanted.isEmpty()
                ? Optional.ofNullable(selected.get()).map(Submission::id).orElse("")
                : wanted;
        wanted = "";
        if (!next.equals(listing.get())) {
            listing.set(next);
        }
        Submission chosen = next.submissions().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .or(() -> next.submissions().stream().findFirst())
                .orElse(null);
        if (!Objects.equals(chosen, selected.get())) {
            selected.set(chosen);
        }
    }
}
