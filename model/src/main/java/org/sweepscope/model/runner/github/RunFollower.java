package org.sweepscope.model.runner.github;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.PullState;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** Turns what GitHub shows of a submission into its tasks and facts. */
final class RunFollower {
    static final String WAITING = "Waiting for GitHub to start the run.";

    private static final String PULL_STATE = "Pull request state";
    private static final String CLOSED = "closed";
    private static final String COMMIT = "Commit";

    /** So that a pull request that is left open is not asked after for ever. */
    private static final String RUN_PAGE = "Run";

    private static final Duration WATCHED = Duration.ofDays(30);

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

    /** Whether a push or a label may yet start another run, although all tasks have ended. */
    static boolean mayResume(Submission submission) {
        return submission.facts().containsKey(RunSearch.PULL)
                && !CLOSED.equals(submission.facts().get(PULL_STATE))
                && Instant.now().isBefore(submission.created().plus(WATCHED));
    }

    /** The route does not keep the run of a pull request, as a push replaces it. The link to its page ends in the id. */
    static Optional<String> lastRun(Submission submission) {
        return Optional.ofNullable(submission.facts().get(RUN_PAGE)).map(SlashPaths::name);
    }

    /** Why there is no run to act on. */
    static String noRun(Submission submission, RunSearch.Sighting seen) {
        PullState pull = seen.pull();
        String none = "GitHub shows no run for submission " + submission.id();
        return pull != null && pull.fork() && pull.open()
                ? none + ". " + awaitingMaintainer(pull)
                : none + (submission.state().active() ? " yet. Try again in a moment." : ".");
    }

    private static String awaitingMaintainer(PullState pull) {
        return pull.draft() || pull.labels().stream().noneMatch(GitHubOptions.LABELS::contains)
                ? awaitingLabel(pull.draft())
                : "The fork's pull request has a sweep label, and no run yet. If none comes, a maintainer must remove the label and add it again.";
    }

    Submission refresh(Submission stored, RunSearch.Sighting seen) {
        PullState pull = seen.pull();
        Submission submission = pull == null
                ? stored
                : stored.withFact(PULL_STATE, !pull.open() ? CLOSED : pull.draft() ? "draft" : "open");
        if (pull != null && seen.pushPending() && seen.live().isEmpty()) {
            return only(
                    submission,
                    JobState.QUEUED,
                    "Waiting for GitHub to start the run of the new commit " + RunSearch.brief(pull.head()) + ".");
        }
        return seen.sweep()
                .map(run -> follow(pull == null ? submission : measuring(submission, run, pull), run))
                .orElseGet(() -> missing(submission, seen));
    }

    /** Results that were imported from the run of an earlier commit are not this one's. */
    private static Submission measuring(Submission submission, WorkflowRun run, PullState pull) {
        String commit = RunSearch.measured(run);
        String before = submission
                .facts()
                .getOrDefault(COMMIT, submission.route(Route.class).commit());
        String behind = pull.head().startsWith(commit) || !pull.open()
                ? ""
                : ", but the pull request has moved on to " + RunSearch.brief(pull.head())
                        + (pull.fork() ? ". A maintainer must add the label again to sweep that." : ".");
        return (before.startsWith(commit) ? submission : submission.notImported()).withFact(COMMIT, commit + behind);
    }

    private static Submission missing(Submission submission, RunSearch.Sighting seen) {
        Route route = submission.route(Route.class);
        PullState pull = seen.pull();
        if (!submission.state().active() && submission.state() != JobState.LOST) {
            return submission;
        }
        if (pull != null && !pull.open()) {
            return only(submission, JobState.CANCELLED, "The pull request was closed before a sweep started.");
        }
        if (pull != null && pull.fork()) {
            return only(submission, JobState.QUEUED, awaitingMaintainer(pull));
        }
        if (pull != null
                && pull.draft()
                && seen.runs().stream()
                        .limit(1)
                        .anyMatch(run -> run.conclusion().equals("skipped"))) {
            return only(
                    submission,
                    JobState.QUEUED,
                    "The workflow skipped the draft pull request. Mark it ready for review.");
        }
        if (!RunSearch.overdue(route.sent())) {
            return submission.state() == JobState.UNSURE ? submission : only(submission, JobState.QUEUED, WAITING);
        }
        return only(
                submission,
                JobState.LOST,
                "GitHub has no run for " + route.branch() + "."
                        + (route.via() == GitHubOptions.Via.PR
                                ? " A pull request starts none while it has merge conflicts or lacks its label, and some workflows skip drafts. Its run is found once that is mended."
                                : ""));
    }

    private static Submission only(Submission submission, JobState state, String detail) {
        return submission.withTasks(
                List.of(Task.unsent(GitHubRunner.RUN, Map.of()).with(state, detail)));
    }

    private Submission follow(Submission submission, WorkflowRun run) {
        Route route = submission.route(Route.class);
        Submission found = submission.withFact(RUN_PAGE, run.url());
        if (run.id() == route.run() && run.attempt() < route.attempt()) {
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
