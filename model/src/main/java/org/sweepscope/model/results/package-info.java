/** Measured points: readers of result files, and the database that keeps them. */
@NullMarked
package org.sweepscope.model.results;

import org.jspecify.annotations.NullMarked;
