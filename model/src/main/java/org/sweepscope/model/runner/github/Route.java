package org.sweepscope.model.runner.github;

import java.net.URI;
import java.time.Instant;

/**
 * Where a submission went, as it is stored.
 *
 * @param commit the last one pushed; empty before the push
 * @param sent when the run was asked for
 * @param run 0 until a run is known to be a sweep of the submission; a pull request may have later ones
 * @param attempt the least one of that run to believe, as GitHub shows the attempt before for a moment after a rerun
 */
record Route(
        URI api,
        String repository,
        GitHubOptions.Via via,
        String branch,
        String commit,
        Instant sent,
        long run,
        int attempt) {
    Route pushed(String id) {
        return new Route(api, repository, via, branch, id, Instant.now(), run, attempt);
    }

    Route following(long id, int leastAttempt) {
        return new Route(api, repository, via, branch, commit, sent, id, leastAttempt);
    }
}
