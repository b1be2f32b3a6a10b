/** How far repeats of one measurement differ, and whether a difference exceeds that. */
@Internal
@NullMarked
package org.sweepscope.model.analysis.noise;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
