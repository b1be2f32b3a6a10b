package org.sweepscope.model.runner.github;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.WorkflowRun;
import org.sweepscope.model.runner.Submission;

/** Stops every unfinished run of a submission, and says so only when none can be left. */
final class RunCanceller {
    private static final String FACT = "Last cancel";

    /** GitHub's answer for a run that has ended, or that cannot be stopped yet. */
    private static final int CONFLICT = 409;

    private final Actions actions;
    private final RunSearch search;
    private final Progress progress;

    RunCanceller(Actions actions, RunSearch search, Progress progress) {
        this.actions = actions;
        this.search = search;
        this.progress = progress;
    }

    Submission cancel(Submission submission) {
        Set<Long> asked = new TreeSet<>();
        Submission now = submission;
        RunSearch.Sighting seen = search.find(now);
        // A push may start another run meanwhile, so it looks again after each request.
        for (List<WorkflowRun> left = seen.live(); !left.isEmpty(); left = unasked(seen, asked)) {
            WorkflowRun run = left.get(0);
            if (stop(run, now)
                    && asked.add(run.id())
                    && run.id() >= now.route(Route.class).run()) {
                now = now.withRoute(now.route(Route.class).following(run.id(), run.attempt()));
            }
            seen = search.find(now);
        }
        String done = asked.isEmpty()
                ? "Nothing was stopped."
                : asked.size() == 1
                        ? "Run " + Words.list(asked) + " was asked to stop."
                        : "Runs " + Words.list(asked) + " were asked to stop.";
        if (seen.pushPending()) {
            throw new SweepscopeException(done + " A commit has just been pushed to the pull request, and GitHub does"
                    + " not list its run yet. Cancel again in a moment.");
        }
        if (seen.sweep().isEmpty()) {
            throw new SweepscopeException(done + " " + RunFollower.noRun(submission, seen));
        }
        return new RunFollower(actions, progress)
                .refresh(now, seen)
                .withFact(
                        FACT,
                        asked.isEmpty() ? done + " Run " + seen.sweep().get().id() + " had ended already." : done);
    }

    private static List<WorkflowRun> unasked(RunSearch.Sighting seen, Set<Long> asked) {
        return seen.live().stream().filter(run -> !asked.contains(run.id())).toList();
    }

    /** False if the run ended by itself first. */
    private boolean stop(WorkflowRun run, Submission submission) {
        try {
            actions.cancel(run.id(), progress);
            return true;
        } catch (RemoteException e) {
            if (e.status().orElse(0) != CONFLICT
                    || search.find(submission).live().stream().anyMatch(live -> live.id() == run.id())) {
                throw e;
            }
            return false;
        }
    }
}
