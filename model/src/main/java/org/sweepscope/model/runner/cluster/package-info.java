/** A runner profile as the fields of a form. */
@Internal
@NullMarked
package org.sweepscope.model.runner.cluster;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
