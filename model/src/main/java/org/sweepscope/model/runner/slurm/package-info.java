/** Runs bound recipes on a Slurm cluster with {@code srtctl}, here or on a login node through {@code ssh}. */
@NullMarked
package org.sweepscope.model.runner.slurm;

import org.jspecify.annotations.NullMarked;
