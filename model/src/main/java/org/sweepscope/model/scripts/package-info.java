/** Shell scripts, read as text and never run: which of them launch a row, and what they state. */
@Internal
@NullMarked
package org.sweepscope.model.scripts;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
