package org.sweepscope.model.runner;

import java.util.Map;

/**
 * One thing that a runner follows: a Slurm job, or a job of a workflow run.
 *
 * @param remoteId the runner's own id; empty until it is known
 * @param detail why it is in its state; may be empty
 * @param location its folder or its web page; empty until it is known
 * @param labels for its results, where their files do not say
 */
public record Task(
        String name, String remoteId, JobState state, String detail, String location, Map<String, String> labels) {
    public static Task unsent(String name, Map<String, String> labels) {
        return new Task(name, "", JobState.UNSENT, "", "", labels);
    }

    public Task with(JobState next, String why) {
        return new Task(name, remoteId, next, why, location, labels);
    }

    public Task found(String id, String where) {
        return new Task(name, id, state, detail, where, labels);
    }
}
