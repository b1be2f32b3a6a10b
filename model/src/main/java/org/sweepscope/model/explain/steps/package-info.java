/** The changes between the runs of a curve, and what changed at the same time. */
@Internal
@NullMarked
package org.sweepscope.model.explain.steps;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
