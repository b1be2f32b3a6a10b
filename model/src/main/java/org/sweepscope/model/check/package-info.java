/** Compares master configs with their recipes. Findings and coverage are plain data. */
@NullMarked
package org.sweepscope.model.check;

import org.jspecify.annotations.NullMarked;
