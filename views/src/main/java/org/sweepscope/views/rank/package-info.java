/** The Rank screen: what Explore shows, best first at its target. */
@Internal
@NullMarked
package org.sweepscope.views.rank;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
