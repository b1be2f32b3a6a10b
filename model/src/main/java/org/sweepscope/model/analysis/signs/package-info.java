/** The signs of what holds a point back, read from its row, its neighbours, its requests and its series. */
@Internal
@NullMarked
package org.sweepscope.model.analysis.signs;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
