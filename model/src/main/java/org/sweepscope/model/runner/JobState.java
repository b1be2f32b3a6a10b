package org.sweepscope.model.runner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** How far a task or a submission is. The order is that in which the states of tasks decide their submission's. */
public enum JobState {
    /** It was sent and no answer came, so it may be running. It is looked for, and never sent again. */
    UNSURE,
    RUNNING,
    QUEUED,
    FAILED,
    /** The runner did not take it. */
    REFUSED,
    /** The runner no longer knows it, and did not say how it ended. */
    LOST,
    CANCELLED,
    /** Nothing that could start it has been sent. */
    UNSENT,
    SUCCEEDED;

    /** Whether it may still be using the cluster, or come to. */
    public boolean active() {
        return this == UNSURE || this == RUNNING || this == QUEUED;
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The state of some tasks together. */
    public static JobState of(Collection<Task> tasks) {
        return tasks.stream().map(Task::state).min(Comparator.naturalOrder()).orElse(UNSENT);
    }
}
