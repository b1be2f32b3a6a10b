package org.sweepscope.model.runner.slurm;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** Works out how the tasks of one submission stand. It never submits. */
final class Tracker {
    private static final Pattern FAILED = Pattern.compile("Sweep failed \\(exit code: (\\d+)\\)");
    private static final Pattern INTERRUPTED = Pattern.compile("(?s).*DUE TO (PREEMPTION|JOB REQUEUE)");
    private static final int LAST_LINES = 30;

    private final Submission submission;
    private final Shell shell;
    private final Staging staging;
    private final Queue queue;
    private final Progress progress;

    Tracker(Submission submission, Shell shell, Progress progress) {
        this.submission = submission;
        this.shell = shell;
        this.progress = progress;
        staging = new Staging(SlurmRunner.connection(submission), submission.id());
        queue = new Queue(shell, progress);
    }

    Submission refresh() {
        List<Task> tasks = new ArrayList<>(submission.tasks());
        for (int i = 0; i < tasks.size(); i++) {
            Task task = tasks.get(i);
            if (task.state() == JobState.UNSURE
                    || (isOpen(task) && task.location().isEmpty())) {
                Receipt receipt = Receipt.of(shell.run(staging.inquire(task.name()), progress));
                tasks.set(
                        i,
                        task.state() == JobState.UNSURE
                                ? settle(i, task, receipt)
                                : located(receipt.submitted(task).orElse(task)));
            }
        }
        Map<String, SlurmState> states = queue.states(
                tasks.stream().filter(Tracker::isOpen).map(Task::remoteId).toList());
        tasks.replaceAll(task -> {
            SlurmState job = states.get(task.remoteId());
            return !isOpen(task) ? task : job == null || isAnother(job) ? fromLog(task) : job.update(task);
        });
        return submission.withTasks(tasks);
    }

    /** What a receipt means for a task that has no job id yet. */
    Task settle(int index, Task task, Receipt receipt) {
        if (receipt.exit().equals(Receipt.WITHDRAWN)) {
            return task.with(JobState.UNSENT, "It never reached srtctl.");
        }
        Optional<Task> submitted = receipt.submitted(task);
        if (submitted.isPresent()) {
            return submitted.get();
        }
        // srtctl can fail after sbatch has taken the job.
        try {
            Optional<SlurmState> job = queue.named(staging.jobName(index), submission.created());
            if (job.isPresent()) {
                return located(job.get().update(task.found(job.get().id(), "")));
            }
        } catch (SweepscopeException slurmIsSilent) {
            if (!receipt.refused()) {
                throw slurmIsSilent;
            }
        }
        if (receipt.refused()) {
            return task.with(JobState.REFUSED, receipt.reason());
        }
        String none = " Slurm has no job named " + staging.jobName(index);
        return receipt.recent()
                ? task.with(JobState.UNSURE, receipt.reason() + none + " so far.")
                : task.with(JobState.LOST, receipt.reason() + none + ".");
    }

    private Task located(Task task) {
        return task.location().isEmpty()
                ? task.found(task.remoteId(), queue.folder(task.remoteId()).orElse(""))
                : task;
    }

    /** A lost job is asked for again, since the accounts may only have been out of reach. */
    private static boolean isOpen(Task task) {
        return Queue.isJobId(task.remoteId()) && (task.state().active() || task.state() == JobState.LOST);
    }

    /** In time Slurm gives an id to another job, which must be neither followed nor cancelled. */
    private boolean isAnother(SlurmState job) {
        return !job.name().isEmpty()
                && !job.name().contains(submission.id())
                && submission.created().isBefore(Instant.now().minus(Duration.ofDays(1)));
    }

    /** On a cluster with no accounts, the end of the log is all that remains of a job. */
    private Task fromLog(Task task) {
        String tail = task.location().isEmpty()
                ? ""
                : shell.run(JobFolder.tail(task, LAST_LINES), progress).out();
        // A requeued job may add to the log of its earlier start, which says nothing of how it ended.
        Matcher interrupted = INTERRUPTED.matcher(tail);
        String cause = interrupted.lookingAt() ? interrupted.group(1) : "";
        String end = cause.isEmpty() ? tail : tail.substring(interrupted.end());
        Matcher failed = FAILED.matcher(end);
        if (end.contains("DUE TO TIME LIMIT")) {
            return task.with(JobState.FAILED, "TIMEOUT, says its log.");
        }
        if (end.contains("*** JOB " + task.remoteId() + " ON ") && end.contains(" CANCELLED AT ")) {
            return task.with(JobState.CANCELLED, "");
        }
        if (end.contains("Sweep completed successfully")) {
            return task.with(JobState.SUCCEEDED, "");
        }
        if (failed.find()) {
            return task.with(JobState.FAILED, "FAILED with exit code " + failed.group(1) + ", says its log.");
        }
        return cause.equals("PREEMPTION")
                ? task.with(JobState.FAILED, "PREEMPTED, says its log.")
                : task.with(
                        JobState.LOST,
                        "Slurm no longer knows job " + task.remoteId() + ", and its log does not say how it ended.");
    }
}
