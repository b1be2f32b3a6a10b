/** Folders, archives and text formats, cut into rows. */
@Internal
@NullMarked
package org.sweepscope.model.results.files;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
