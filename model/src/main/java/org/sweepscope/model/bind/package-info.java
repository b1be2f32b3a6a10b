/** Joins a job with what the launcher picks for it: its one recipe variant and its golden curve. */
@NullMarked
package org.sweepscope.model.bind;

import org.jspecify.annotations.NullMarked;
