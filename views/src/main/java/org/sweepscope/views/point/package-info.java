/** The Point screen: what holds a point back, for one point or several side by side. */
@Internal
@NullMarked
package org.sweepscope.views.point;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
