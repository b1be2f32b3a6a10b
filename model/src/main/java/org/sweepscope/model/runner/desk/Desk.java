package org.sweepscope.model.runner.desk;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Runner;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.workspace.Entry;

/** Sends sweeps, and keeps their stored records up to date. A submission is named by its id, or by an end of it. */
public final class Desk {
    private final Home home;
    private final Runners runners;
    private final SubmissionStore store;

    public Desk(Home home, Runners runners) {
        this.home = home;
        this.runners = runners;
        store = new SubmissionStore(home);
    }

    /** Sends nothing. {@code points} give the durations for the estimate. */
    public SubmitPlan plan(Order order, Target target, PointSource points, Progress progress) {
        return SubmitPlan.of(
                order, propose(order, target, progress), points, store.list().submissions());
    }

    private Proposal propose(Order order, Target target, Progress progress) {
        Runner runner = runners.of(target);
        boolean arms = order.entries().stream().map(Entry::variant).distinct().count() > 1;
        List<Order> parts = arms && target instanceof Target.OnGitHub ? RunPerVariant.split(order) : List.of();
        return parts.isEmpty()
                ? runner.propose(order, progress)
                : RunPerVariant.together(
                        parts.stream()
                                .map(part -> runner.propose(part, progress))
                                .toList(),
                        this::alone);
    }

    /** A plan is sent once at most. A refusal by the runner is in the state of what comes back. */
    public Submission send(SubmitPlan plan, SubmitPlan.Overrides overrides, Progress progress) {
        if (!plan.sendable(overrides)) {
            throw new SweepscopeException("The sweep cannot be sent as it is planned.");
        }
        Submission unsent = plan.proposal().submission();
        return alone(unsent.id(), () -> {
            if (store.has(unsent.id())) {
                throw new SweepscopeException("This plan has been sent already, as submission " + unsent.id() + ".");
            }
            Consumer<Submission> journal =
                    next -> store.save(next.sentTo(plan.proposal().destination()));
            journal.accept(plan.proposal().sending().send(journal, progress));
            return store.get(unsent.id());
        });
    }

    /** As stored, without asking any runner. */
    public SubmissionStore.Listing list() {
        return store.list();
    }

    public Submission get(String id) {
        return store.get(id);
    }

    /** Asks after the unfinished ones and the open pull requests. One that cannot be reached keeps its last state, and is among the problems. */
    public SubmissionStore.Listing refreshAll(Progress progress) {
        SubmissionStore.Listing stored = store.list();
        List<String> problems = new ArrayList<>(stored.problems());
        List<Submission> submissions = new ArrayList<>();
        for (Submission submission : stored.submissions()) {
            try {
                submissions.add(Runners.isFollowed(submission) ? refresh(submission.id(), progress) : submission);
            } catch (SweepscopeException e) {
                submissions.add(submission);
                problems.add(submission.id() + " is shown as last seen. " + e.getMessage());
            }
        }
        return new SubmissionStore.Listing(List.copyOf(submissions), List.copyOf(problems));
    }

    /** While another process is sending or changing it, this gives what that has stored. */
    public Submission refresh(String id, Progress progress) {
        Submission stored = store.get(id);
        return store.holding(stored.id(), () -> apply(stored.id(), (runner, now) -> runner.refresh(now, progress)))
                .orElse(stored);
    }

    public Submission cancel(String id, Progress progress) {
        return change(id, (runner, now) -> runner.cancel(now, progress));
    }

    public Submission rerunFailed(String id, Progress progress) {
        return change(id, (runner, now) -> runner.rerunFailed(now, progress));
    }

    /** Without the terminal codes that a job may have printed. */
    public String log(Submission submission, Task task, int lines, Progress progress) {
        return runners.of(submission)
                .log(submission, task, lines, progress)
                .replaceAll("\\e\\[[0-?]*[ -/]*[@-~]|\\uFEFF", "")
                .replaceAll("\\r\\n?", "\n")
                .replaceAll("[\\p{Cc}&&[^\\n\\t]]", "");
    }

    /** The results so far, as files on this machine. */
    public List<Download> collect(String id, Progress progress) {
        return collect(id, FetchScope.RESULTS, progress);
    }

    public List<Download> collect(String id, FetchScope scope, Progress progress) {
        Submission submission = refresh(id, progress);
        return runners.of(submission).collect(submission, home.downloads(), scope, progress);
    }

    public Submission markImported(String id) {
        return change(id, (runner, now) -> now.importedAt(Instant.now()));
    }

    /** Removes the record only: it stops nothing, and imported results stay. */
    public void forget(String id) {
        store.remove(store.get(id).id());
    }

    private Submission change(String id, BiFunction<Runner, Submission, Submission> step) {
        String whole = store.get(id).id();
        return alone(whole, () -> apply(whole, step));
    }

    private Submission apply(String id, BiFunction<Runner, Submission, Submission> step) {
        Submission before = store.get(id);
        Submission after = step.apply(runners.of(before), before);
        if (!after.equals(before)) {
            store.save(after);
        }
        return after;
    }

    /** Waits out a refresh that happens to be under way. */
    private Submission alone(String id, Supplier<Submission> work) {
        for (int tries = 0; tries < 300; tries++) {
            Optional<Submission> done = store.holding(id, work);
            if (done.isPresent()) {
                return done.get();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
        throw new SweepscopeException("Another Sweepscope is busy with submission " + id + ". Try again in a moment.");
    }
}
