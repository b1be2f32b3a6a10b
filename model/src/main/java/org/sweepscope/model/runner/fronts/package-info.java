/** What the results of a submission do to its fronts. */
@Internal
@NullMarked
package org.sweepscope.model.runner.fronts;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
