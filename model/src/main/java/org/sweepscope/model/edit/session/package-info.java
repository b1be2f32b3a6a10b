/** A draft over time: what a check of it finds, its undo history, and its copy on disk. */
@Internal
@NullMarked
package org.sweepscope.model.edit.session;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
