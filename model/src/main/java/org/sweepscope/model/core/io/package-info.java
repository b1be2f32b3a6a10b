/** What the other packages share to reach the outside: JSON, versions of stored files, other programs and the log. */
@Internal
@NullMarked
package org.sweepscope.model.core.io;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
