/** What the store and the analysis both know of points: their metrics, their columns and which are the newest. */
@Internal
@NullMarked
package org.sweepscope.model.results.points;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
