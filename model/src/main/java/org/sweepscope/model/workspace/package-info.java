/** A checkout's files as entries, rows and recipes. Differences between layouts end here. */
@NullMarked
package org.sweepscope.model.workspace;

import org.jspecify.annotations.NullMarked;
