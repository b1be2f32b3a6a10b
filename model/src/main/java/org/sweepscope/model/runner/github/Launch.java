package org.sweepscope.model.runner.github;

import java.util.function.Consumer;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.GitHub;
import org.sweepscope.model.github.Request;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;

/** The sending of one submission, with each step in the journal before the next begins. */
final class Launch {
    private final Checkout checkout;
    private final Destination destination;
    private final GitHub github;
    private final Consumer<Submission> journal;
    private final Progress progress;
    private Submission submission;

    /** What is left behind should the next step fail. */
    private String standing = "Nothing was pushed.";

    Launch(
            Submission submission,
            Checkout checkout,
            Destination destination,
            GitHub github,
            Consumer<Submission> journal,
            Progress progress) {
        this.submission = submission;
        this.checkout = checkout;
        this.destination = destination;
        this.github = github;
        this.journal = journal;
        this.progress = progress;
    }

    Submission run(String message, Start start) {
        try {
            // A wrong token or repository shows here, before there is a branch to clean up.
            new Actions(github, destination.repository())
                    .runs(route().via().workflow, route().via().event, destination.branch(), progress);
            push(checkout.commit(message));
            reached("Branch", destination.branch(), "The branch " + destination.branch() + " is pushed.");
            start.send(this);
        } catch (SweepscopeException e) {
            boolean unsure =
                    submission.state() == JobState.UNSURE && !(e instanceof RemoteException remote && remote.refused());
            mark(
                    unsure ? JobState.UNSURE : JobState.REFUSED,
                    unsure
                            ? "GitHub did not confirm the request, so the run may have started. It is looked for, and not sent again."
                            : e.getMessage() + " " + standing);
        }
        return submission;
    }

    GitHub github() {
        return github;
    }

    Progress progress() {
        return progress;
    }

    void reached(String fact, String value, String leftBehind) {
        standing = leftBehind;
        submission = submission.withFact(fact, value);
        mark(JobState.UNSENT, standing);
    }

    /** Pushes one more commit. */
    void amend(Amendment amendment) {
        push(checkout.commitOn(route().commit(), amendment));
    }

    /** Sends the one request that starts the run. */
    void trigger(Request request) {
        progress.throwIfCancelled();
        mark(JobState.UNSURE, "The request was being sent.");
        github.post(request, progress);
        mark(JobState.QUEUED, RunFollower.WAITING);
    }

    /** On a fork's pull request the label approves outside code, so it is a maintainer's to add. */
    void awaitMaintainer(boolean draft) {
        mark(JobState.QUEUED, RunFollower.awaitingLabel(draft));
    }

    private void push(String commit) {
        progress.report(-1, "Pushing " + destination.branch());
        String before = route().commit();
        checkout.git().run(destination.push(commit, before).toArray(String[]::new));
        submission = submission.withRoute(route().pushed(commit));
        journal.accept(submission);
        // The local branch is a convenience, so a name that git will not take does not stop the sweep.
        checkout.git().ask("update-ref", "refs/heads/" + destination.branch(), commit, before);
    }

    private Route route() {
        return submission.route(Route.class);
    }

    private void mark(JobState state, String detail) {
        submission = submission.withTask(0, submission.tasks().get(0).with(state, detail));
        journal.accept(submission);
    }
}
