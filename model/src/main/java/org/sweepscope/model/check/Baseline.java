package org.sweepscope.model.check;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Workspace;

/**
 * What a change is judged against.
 *
 * @param base the workspace before the change; null when there is no change to judge
 * @param pullRequest the change's number, if known
 * @param committed the time of the change's last commit; null for a work tree
 * @param start the workspace before the edits, also where there is no base. It tells a fix which side was edited, and
 *     brings no finding
 */
public record Baseline(
        @Nullable Workspace base,
        @Nullable Integer pullRequest,
        @Nullable Instant committed,
        @Nullable Workspace start) {
    public static final Baseline NONE = new Baseline(null, null);

    public Baseline(@Nullable Workspace base, @Nullable Integer pullRequest, @Nullable Instant committed) {
        this(base, pullRequest, committed, base);
    }

    public Baseline(@Nullable Workspace base, @Nullable Integer pullRequest) {
        this(base, pullRequest, null);
    }
}
