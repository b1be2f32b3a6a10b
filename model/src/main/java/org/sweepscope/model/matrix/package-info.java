/** Expands master rows into the jobs that upstream's generator makes of them. */
@NullMarked
package org.sweepscope.model.matrix;

import org.jspecify.annotations.NullMarked;
