package org.sweepscope.model.check;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Workspace;

/**
 * What a change is judged against.
 *
 * @param base the workspace before the change; null when there is no change to judge
 * @param pullRequest the change's number, if known
 */
public record Baseline(@Nullable Workspace base, @Nullable Integer pullRequest) {
    public static final Baseline NONE = new Baseline(null, null);
}
