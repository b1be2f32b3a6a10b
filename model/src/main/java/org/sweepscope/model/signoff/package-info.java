/** The numbered checks that upstream has a reviewer sign off, each with its evidence. */
@Internal
@NullMarked
package org.sweepscope.model.signoff;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
