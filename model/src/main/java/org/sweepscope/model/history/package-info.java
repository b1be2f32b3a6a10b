/** A point's entry and recipe as they were when it was measured, and what changed between points. */
@Internal
@NullMarked
package org.sweepscope.model.history;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
