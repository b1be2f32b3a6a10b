package org.sweepscope.model.runner.slurm;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.Binder;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Runner;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** Runs each job's bound recipe with {@code srtctl apply}, and follows it with Slurm's own commands. */
public final class SlurmRunner implements Runner {
    /** As {@link Submission#runner()}. */
    public static final String ID = "slurm";

    /** What is stored with a submission. */
    record Route(String profile, Connection connection) {}

    private final SlurmProfiles profiles;
    private final Map<String, String> environment;
    private final @Nullable String profile;

    /**
     * The profile is read for each proposal. A stored submission carries its own connection, so any instance follows it.
     *
     * @param environment variables for the programs that are started, over this process's own
     * @param profile as for {@link SlurmProfiles#load}
     */
    public SlurmRunner(Home home, Map<String, String> environment, @Nullable String profile) {
        this.profiles = new SlurmProfiles(home);
        this.environment = Map.copyOf(environment);
        this.profile = profile;
    }

    static Connection connection(Submission submission) {
        return submission.route(Route.class).connection();
    }

    /** A job that has no recipe or is known not to start is left out, and the notes or the preflight say why. */
    @Override
    public Proposal propose(Order order, Progress progress) {
        SlurmProfile chosen = profiles.load(profile);
        Site site = chosen.siteFor(order.editor());
        Bundle bundle = Bundle.of(order.workspace(), order.keys(), order.matrix(), site);
        List<Binding.Bound> runnable =
                bundle.recipes().stream().filter(Binding.Bound::runnable).toList();
        if (runnable.isEmpty()
                && (order.skipped().isEmpty() || !bundle.bindings().isEmpty())) {
            List<String> reasons = bundle.errors().isEmpty() ? bundle.notes() : bundle.errors();
            throw new SweepscopeException("No job can be submitted to Slurm. "
                    + (reasons.isEmpty() ? "None has the concurrencies asked for." : String.join("\n", reasons)));
        }
        HostCheck.Outcome host = runnable.isEmpty()
                ? new HostCheck.Outcome(Preflight.NONE, Set.of())
                : HostCheck.of(chosen, runnable, environment, progress);
        Preflight preflight = new Binder(order.workspace(), site)
                .preflight(bundle.bindings(), host.inherited())
                .and(host.preflight());
        List<Binding.Bound> recipes = runnable.stream()
                .filter(bound -> preflight.blocking(bound.job()).isEmpty())
                .toList();
        Submission submission = Submission.of(
                order,
                ID,
                new Route(chosen.name(), chosen.connection()),
                recipes.stream()
                        .map(bound -> Task.unsent(bound.name(), JobLabels.of(bound.job())))
                        .toList());
        Sender sender = new Sender(submission, recipes, site, shell(submission));
        return new Proposal(
                "Slurm on " + chosen.connection().place() + " (profile " + chosen.name() + ")",
                recipes.stream().map(Binding::job).toList(),
                sender.requests(),
                notes(bundle, recipes),
                recipes.isEmpty()
                        ? List.of(
                                runnable.isEmpty()
                                        ? "There is no job to run."
                                        : "No job can start. The preflight says what is missing.")
                        : List.of(),
                submission,
                sender,
                preflight,
                null);
    }

    private static List<String> notes(Bundle bundle, List<Binding.Bound> recipes) {
        List<String> notes = new ArrayList<>();
        int leftOut = bundle.bindings().size() - recipes.size();
        if (leftOut > 0) {
            notes.add("Left out: " + leftOut + " of "
                    + Words.count(bundle.bindings().size(), "job") + ".");
        }
        notes.addAll(bundle.errors());
        notes.addAll(bundle.notes());
        recipes.stream()
                .map(bound -> bound.recipe().at("benchmark", "command").text().strip())
                .filter(command -> !command.isEmpty())
                .distinct()
                .forEach(command -> notes.add("In the container, the recipe runs: " + command));
        return List.copyOf(notes);
    }

    @Override
    public Submission refresh(Submission submission, Progress progress) {
        return new Tracker(submission, shell(submission), progress).refresh();
    }

    @Override
    public Submission cancel(Submission submission, Progress progress) {
        Submission before = refresh(submission, progress);
        List<String> ids = before.tasks().stream()
                .filter(task -> task.state().active() && Queue.isJobId(task.remoteId()))
                .map(Task::remoteId)
                .toList();
        if (ids.isEmpty()) {
            return before;
        }
        Shell.Reply reply = new Queue(shell(submission), progress).cancel(ids);
        Submission after = refresh(before, progress);
        // scancel also complains of a job that has just ended by itself, and of one that is preempted.
        List<Task> left =
                after.tasks().stream().filter(task -> task.state().active()).toList();
        if (!reply.ok() && !left.isEmpty()) {
            List<String> preempted = left.stream()
                    .filter(task -> task.detail().equals(SlurmState.MAY_REQUEUE))
                    .map(Task::remoteId)
                    .toList();
            throw new SweepscopeException(
                    preempted.isEmpty()
                            ? "scancel failed: " + reply.complaint()
                            : "Slurm cannot cancel a preempted job (" + Words.list(preempted)
                                    + ") until it is back in the queue. It holds no nodes, and ends unless it is requeued. Cancel again in a few minutes.");
        }
        return after;
    }

    @Override
    public String log(Submission submission, Task task, int lines, Progress progress) {
        if (task.location().isEmpty()) {
            throw new SweepscopeException((task.name() + " has no log, as it is "
                            + task.state().id() + " and its folder is not known. " + task.detail())
                    .strip());
        }
        Shell.Reply reply = shell(submission).run(JobFolder.tail(task, lines), progress);
        if (!reply.ok() && task.state() != JobState.QUEUED) {
            throw new SweepscopeException("Cannot read the log of job " + task.remoteId() + ": " + reply.complaint());
        }
        return reply.out();
    }

    /** One download for each job that has results. The submission's id names the run, so that its jobs compare as one. */
    @Override
    public List<Download> collect(Submission submission, Path downloads, Progress progress) {
        return collect(submission, downloads, FetchScope.RESULTS, progress);
    }

    @Override
    public List<Download> collect(Submission submission, Path downloads, FetchScope scope, Progress progress) {
        List<Download> collected = new ArrayList<>();
        for (Task task : submission.tasks()) {
            if (Queue.isJobId(task.remoteId()) && !task.location().isEmpty() && task.state() != JobState.QUEUED) {
                Map<String, String> labels = new HashMap<>(task.labels());
                labels.put("run", submission.id());
                labels.put(
                        "date",
                        LocalDate.ofInstant(submission.created(), ZoneOffset.UTC)
                                .toString());
                Path target = downloads.resolve("slurm-" + submission.id()).resolve(task.remoteId());
                new JobFolder(shell(submission), task, scope.wantsAllOf(task.name()), progress)
                        .copyTo(target, labels)
                        .ifPresent(collected::add);
            }
        }
        return List.copyOf(collected);
    }

    private Shell shell(Submission submission) {
        return new Shell(connection(submission), environment);
    }
}
