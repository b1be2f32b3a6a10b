package org.sweepscope.model.runner;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.matrix.Job;

/**
 * Exactly what a runner would do, for the user to confirm.
 *
 * @param destination where it would run, in a few words
 * @param jobs the throughput jobs that would run
 * @param requests each command or request, in order and word for word
 * @param notes what the user should know first, such as what could not be supplied
 * @param obstacles why it cannot be sent as things stand
 * @param submission as it is stored before anything is sent
 * @param preflight whether the jobs can start; one that it blocks is not among {@code jobs}
 * @param pullRequest the text that would be sent; null when no pull request is opened
 */
public record Proposal(
        String destination,
        List<Job> jobs,
        List<String> requests,
        List<String> notes,
        List<String> obstacles,
        Submission submission,
        Sending sending,
        Preflight preflight,
        @Nullable PullRequestText pullRequest) {
    public Proposal(
            String destination,
            List<Job> jobs,
            List<String> requests,
            List<String> notes,
            List<String> obstacles,
            Submission submission,
            Sending sending) {
        this(destination, jobs, requests, notes, obstacles, submission, sending, Preflight.NONE, null);
    }

    public Proposal(
            String destination,
            List<Job> jobs,
            List<String> requests,
            List<String> notes,
            Submission submission,
            Sending sending) {
        this(destination, jobs, requests, notes, List.of(), submission, sending);
    }

    /** The part that has effects. */
    @FunctionalInterface
    public interface Sending {
        /**
         * Sends each task at most once. Before a call that may start one, the task goes into the journal as {@link
         * JobState#UNSURE}, and stays so if no answer comes. A task that is refused is {@link JobState#REFUSED}.
         *
         * @param journal stores the submission durably before it returns
         * @return the submission as it stands at the end
         */
        Submission send(Consumer<Submission> journal, Progress progress);
    }
}
