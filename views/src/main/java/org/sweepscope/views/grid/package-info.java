/** The Settings tab of the Sweep screen. */
@Internal
@NullMarked
package org.sweepscope.views.grid;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
