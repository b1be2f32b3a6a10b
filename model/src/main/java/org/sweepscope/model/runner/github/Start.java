package org.sweepscope.model.runner.github;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.runner.PullRequestText;

/** A way to start the sweep of a pushed branch. */
sealed interface Start permits Dispatch, PullRequest {
    List<Job> jobs();

    /** What follows the push, word for word. */
    List<String> requests(URI api);

    Remarks remarks();

    /** Null when no pull request is opened. */
    default @Nullable PullRequestText text() {
        return null;
    }

    void send(Launch launch);
}
