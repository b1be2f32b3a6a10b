/** Making, duplicating, renaming and deleting files in a draft. */
@Internal
@NullMarked
package org.sweepscope.model.edit.files;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
