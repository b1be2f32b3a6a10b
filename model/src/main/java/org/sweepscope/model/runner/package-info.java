/** What a submission is, how it is stored, and the one interface that GitHub Actions and Slurm stand behind. */
@NullMarked
package org.sweepscope.model.runner;

import org.jspecify.annotations.NullMarked;
