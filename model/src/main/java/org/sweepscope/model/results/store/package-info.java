/** The DuckDB file: the imported rows, which are the truth, and the points that are derived from them. */
@Internal
@NullMarked
package org.sweepscope.model.results.store;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
