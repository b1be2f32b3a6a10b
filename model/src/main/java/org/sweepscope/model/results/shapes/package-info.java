/** One reader for each shape of result row. */
@Internal
@NullMarked
package org.sweepscope.model.results.shapes;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
