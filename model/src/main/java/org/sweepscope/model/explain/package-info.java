/** Why a point is where it is: the signs in its numbers, and what sets it apart from others. */
@Internal
@NullMarked
package org.sweepscope.model.explain;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
