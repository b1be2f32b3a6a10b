package org.sweepscope.model.runner.github;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** Finds a submission's workflow run, and turns its jobs into tasks. */
final class RunFollower {
    static final String WAITING = "Waiting for GitHub to start the run.";

    /** The name of the fact that holds the pull request's web page. */
    static final String PULL = "Pull request";

    /** GitHub lists a run within seconds of its event. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    private final Actions actions;
    private final Progress progress;

    RunFollower(Actions actions, Progress progress) {
        this.actions = actions;
        this.progress = progress;
    }

    static String awaitingLabel(boolean draft) {
        return draft
                ? "Upstream refuses the sweep of a fork's draft. Mark the pull request ready for review, and then ask a maintainer for a sweep label."
                : "The pull request is from a fork, so its sweep waits for a maintainer to add a sweep label.";
    }

    Submission refresh(Submission submission) {
        Route route = submission.route(Route.class);
        if (route.commit().isEmpty()) {
            return submission;
        }
        return find(route).map(run -> follow(submission, route, run)).orElseGet(() -> missing(submission, route));
    }

    Optional<WorkflowRun> find(Route route) {
        if (route.run() != 0) {
            try {
                return Optional.of(actions.run(route.run(), progress));
            } catch (RemoteException e) {
                if (e.status().orElse(0) != 404) {
                    throw e;
                }
            }
        }
        // The branch is the submission's own. A pull request has a run for each event, and the label's is the last.
        return actions.runs(route.via().workflow, route.via().event, route.branch(), progress).stream()
                .filter(run -> run.commit().equals(route.commit()))
                .sorted(Comparator.comparing(WorkflowRun::id).reversed())
                .filter(run -> route.via() == GitHubOptions.Via.DISPATCH || swept(run, route))
                .findFirst();
    }

    /** The run that the push before the label started ends at once, with nothing done. */
    private boolean swept(WorkflowRun run, Route route) {
        return switch (run.conclusion()) {
            case "skipped" -> false;
            case "success" -> !actions.artifacts(run.id(), progress).isEmpty();
            case "cancelled" ->
                overdue(route) || !actions.artifacts(run.id(), progress).isEmpty();
            default -> true;
        };
    }

    private static boolean overdue(Route route) {
        return Instant.now().isAfter(route.sent().plus(GRACE));
    }

    private static Submission missing(Submission submission, Route route) {
        if (!submission.state().active()) {
            return submission;
        }
        if (!overdue(route)) {
            return submission.state() == JobState.UNSURE ? submission : only(submission, JobState.QUEUED, WAITING);
        }
        return only(
                submission,
                JobState.LOST,
                "GitHub has no run for " + route.branch() + "."
                        + (route.via() == GitHubOptions.Via.PR
                                ? " A pull request starts none while it has merge conflicts or lacks its label, and some workflows skip drafts. Refresh once that is mended."
                                : ""));
    }

    private static Submission only(Submission submission, JobState state, String detail) {
        return submission.withTasks(
                List.of(Task.unsent(GitHubRunner.RUN, Map.of()).with(state, detail)));
    }

    private Submission follow(Submission submission, Route route, WorkflowRun run) {
        Submission found = submission.withFact("Run", run.url());
        if (run.attempt() < route.attempt()) {
            return only(found, JobState.QUEUED, "Waiting for GitHub to start attempt " + route.attempt() + ".");
        }
        List<Task> tasks = new ArrayList<>(actions.jobs(run.id(), progress).stream()
                .filter(job -> !job.conclusion().equals("skipped"))
                .map(job -> new Task(
                        job.name(),
                        String.valueOf(job.id()),
                        state(job.status(), job.conclusion()),
                        job.conclusion().equals("timed_out") ? "timed out" : job.step(),
                        job.url(),
                        Map.of()))
                .toList());
        JobState whole = state(run.status(), run.conclusion());
        // Between its stages a run has only finished jobs, and one that cannot start has none.
        if (tasks.isEmpty()
                || (JobState.of(tasks) != whole && !JobState.of(tasks).active())) {
            String word = run.completed() ? run.conclusion() : run.status();
            tasks.add(0, new Task(GitHubRunner.RUN, "", whole, word.replace('_', ' '), run.url(), Map.of()));
        }
        boolean certain = route.via() == GitHubOptions.Via.DISPATCH;
        return found.withTasks(tasks).withRoute(certain ? route.following(run.id(), run.attempt()) : route);
    }

    private static JobState state(String status, String conclusion) {
        return switch (status) {
            case "in_progress" -> JobState.RUNNING;
            case "completed" ->
                switch (conclusion) {
                    case "success", "neutral" -> JobState.SUCCEEDED;
                    case "cancelled", "skipped", "stale" -> JobState.CANCELLED;
                    case "action_required" -> JobState.QUEUED;
                    default -> JobState.FAILED;
                };
            default -> JobState.QUEUED;
        };
    }
}
