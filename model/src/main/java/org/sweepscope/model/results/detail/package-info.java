/** What a job leaves beside its result: single requests, measurements over time and the server's log. */
@Internal
@NullMarked
package org.sweepscope.model.results.detail;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
