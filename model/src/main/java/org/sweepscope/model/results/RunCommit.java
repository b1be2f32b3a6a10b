package org.sweepscope.model.results;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/**
 * The commit that a run checked out, as its artifacts or GitHub state it.
 *
 * @param pullRequest the one whose changelog entry started the run, if that is known
 */
@Internal
public record RunCommit(String id, @Nullable Integer pullRequest) {}
