/** Tables that no reader knows, and what their columns mean. */
@Internal
@NullMarked
package org.sweepscope.model.results.tables;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
