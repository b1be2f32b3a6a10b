/** Lays out points for scripts: in exports, and in the CSV and JSON of the commands. */
@Internal
@NullMarked
package org.sweepscope.model.export.columns;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
