/** The form in which a cluster is set up and tried. */
@Internal
@NullMarked
package org.sweepscope.views.cluster;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
