package org.sweepscope.model.workspace;

import org.sweepscope.model.core.Internal;

/** Picks, for each row, the state of a clone of srt-slurm in which to look for its recipe. */
@Internal
public interface SrtSlurmRevisions {
    SrtSlurmClone launchedBy(Workspace workspace, Row row);
}
