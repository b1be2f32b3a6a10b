package org.sweepscope.model.workspace;

/** Picks, for each row, the state of a clone of srt-slurm in which to look for its recipe. */
public interface SrtSlurmRevisions {
    SrtSlurmClone launchedBy(Workspace workspace, Row row);
}
