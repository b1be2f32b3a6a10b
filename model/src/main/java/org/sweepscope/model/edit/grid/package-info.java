/** The resolved settings of some rows side by side, edits of them, and A/B sweeps over one of them. */
@Internal
@NullMarked
package org.sweepscope.model.edit.grid;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
