package org.sweepscope.model.check;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Workspace;

/**
 * What a change is judged against.
 *
 * @param base the workspace before the change; null when there is no change to judge
 * @param pullRequest the change's number, if known
 * @param committed the day of the change's last commit, in UTC; null for a work tree
 */
public record Baseline(
        @Nullable Workspace base,
        @Nullable Integer pullRequest,
        @Nullable LocalDate committed) {
    public static final Baseline NONE = new Baseline(null, null);

    public Baseline(@Nullable Workspace base, @Nullable Integer pullRequest) {
        this(base, pullRequest, null);
    }
}
