package org.sweepscope.model.runner.github;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.PullState;
import org.sweepscope.model.github.Pulls;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.runner.Submission;

/** Finds the workflow runs of a submission. A dispatch has one; a pull request has one for each push and label. */
final class RunSearch {
    /** The name of the fact that holds the pull request's web page. */
    static final String PULL = "Pull request";

    /** GitHub lists a run within seconds of its event. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    /** How far this machine's clock may be ahead of GitHub's. */
    private static final Duration SKEW = Duration.ofMinutes(5);

    private static final Pattern NUMBER = Pattern.compile(".*/pull/(\\d{1,9})");
    private static final Pattern EXTERNAL = Pattern.compile("e2e Test - External PR #(\\d{1,9}) @ (\\p{XDigit}{12})");

    /**
     * What GitHub shows of a submission.
     *
     * @param pull null for a dispatch, and when no pull request was opened
     * @param runs newest first
     * @param sweep the one of them to follow
     * @param pushPending a commit has just been pushed, and its run is not listed yet
     */
    record Sighting(
            @Nullable PullState pull, List<WorkflowRun> runs, Optional<WorkflowRun> sweep, boolean pushPending) {
        List<WorkflowRun> live() {
            return runs.stream().filter(run -> !run.completed()).toList();
        }
    }

    private final Actions actions;
    private final Pulls pulls;
    private final Progress progress;

    RunSearch(Actions actions, Pulls pulls, Progress progress) {
        this.actions = actions;
        this.pulls = pulls;
        this.progress = progress;
    }

    Sighting find(Submission submission) {
        Route route = submission.route(Route.class);
        if (route.via() == GitHubOptions.Via.DISPATCH) {
            Optional<WorkflowRun> run = known(route)
                    .or(() -> newestFirst(
                                    onBranch(route).filter(each -> each.commit().equals(route.commit())))
                            .stream()
                            .findFirst());
            return new Sighting(null, run.stream().toList(), run, false);
        }
        Matcher page = NUMBER.matcher(submission.facts().getOrDefault(PULL, ""));
        PullState pull = page.matches() ? pulls.state(Integer.parseInt(page.group(1)), progress) : null;
        Instant since = submission.created().minus(SKEW);
        if (pull != null && pull.fork()) {
            List<WorkflowRun> runs = newestFirst(external(pull, since));
            return new Sighting(pull, runs, liveFirst(runs).findFirst(), false);
        }
        // The branch is the submission's own, but its name may have been used before, and may be used again.
        Instant until = pull == null ? Instant.MAX : pull.closed();
        List<WorkflowRun> runs = newestFirst(onBranch(route)
                .filter(run -> run.commit().equals(route.commit())
                        || (run.created().isAfter(since) && !run.created().isAfter(until))));
        return new Sighting(
                pull,
                runs,
                liveFirst(runs).filter(run -> swept(run, route)).findFirst(),
                pull != null && pushPending(pull, route, runs));
    }

    private Optional<WorkflowRun> known(Route route) {
        try {
            return route.run() == 0 ? Optional.empty() : Optional.of(actions.run(route.run(), progress));
        } catch (RemoteException e) {
            if (e.status().orElse(0) != 404) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Stream<WorkflowRun> onBranch(Route route) {
        return actions.runs(route.via().workflow, route.via().event, route.branch(), progress).stream();
    }

    /** A fork's sweep is dispatched on the base branch, where only its title ties it to the pull request. */
    private Stream<WorkflowRun> external(PullState pull, Instant since) {
        GitHubOptions.Via via = GitHubOptions.Via.DISPATCH;
        return actions.runs(via.workflow, via.event, pull.base(), since, progress).stream()
                .filter(run -> {
                    Matcher title = EXTERNAL.matcher(run.title());
                    return title.matches() && Integer.parseInt(title.group(1)) == pull.number();
                });
    }

    /** The first 12 digits of the commit that a run measures. */
    static String measured(WorkflowRun run) {
        Matcher title = EXTERNAL.matcher(run.title());
        return title.matches() ? title.group(2) : brief(run.commit());
    }

    static String brief(String commit) {
        return commit.substring(0, Math.min(12, commit.length()));
    }

    private static List<WorkflowRun> newestFirst(Stream<WorkflowRun> runs) {
        return runs.sorted(Comparator.comparing(WorkflowRun::id).reversed()).toList();
    }

    /** An earlier run that is rerun keeps its id, and uses the cluster. */
    private static Stream<WorkflowRun> liveFirst(List<WorkflowRun> runs) {
        return runs.stream().sorted(Comparator.comparing(WorkflowRun::completed));
    }

    /** The run of a push before the label, or of an unrelated label, ends at once with nothing done. */
    private boolean swept(WorkflowRun run, Route route) {
        return switch (run.conclusion()) {
            case "skipped" -> false;
            case "success" -> !actions.artifacts(run.id(), progress).isEmpty();
            case "cancelled" ->
                run.id() == route.run()
                        || !run.commit().equals(route.commit())
                        || overdue(route.sent())
                        || !actions.artifacts(run.id(), progress).isEmpty();
            default -> true;
        };
    }

    private static boolean pushPending(PullState pull, Route route, List<WorkflowRun> runs) {
        return pull.open()
                && !pull.conflicts()
                && !overdue(pull.updated())
                && !pull.head().equals(route.commit())
                && runs.stream().noneMatch(run -> run.commit().equals(pull.head()));
    }

    /** Whether the run of an event at that time should have been listed by now. */
    static boolean overdue(Instant event) {
        return Instant.now().isAfter(event.plus(GRACE));
    }
}
