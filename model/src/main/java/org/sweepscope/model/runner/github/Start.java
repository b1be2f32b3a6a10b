package org.sweepscope.model.runner.github;

import java.net.URI;
import java.util.List;
import org.sweepscope.model.matrix.Job;

/** A way to start the sweep of a pushed branch. */
sealed interface Start permits Dispatch, PullRequest {
    List<Job> jobs();

    /** What follows the push, word for word. */
    List<String> requests(URI api);

    List<String> notes();

    /** Why it would not work. */
    List<String> obstacles();

    void send(Launch launch);
}
