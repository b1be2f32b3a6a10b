/** Fronts over measured points: which points count, on which axes, and what is left out. */
@NullMarked
package org.sweepscope.model.analysis;

import org.jspecify.annotations.NullMarked;
