/** Which front is best at a target, what a fleet of it takes, and how far that answer can be trusted. */
@Internal
@NullMarked
package org.sweepscope.model.analysis.rank;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
