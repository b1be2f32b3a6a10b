package org.sweepscope.model.bind;

import org.sweepscope.model.core.Internal;

/**
 * What a job asks of Slurm. A text that is empty leaves the choice to the cluster's settings.
 *
 * @param timeLimit as {@code sbatch --time} takes it, such as {@code 8:00:00}
 */
@Internal
public record Allocation(String account, String partition, String timeLimit) {
    public static final Allocation UNSET = new Allocation("", "", "");
}
