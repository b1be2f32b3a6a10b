/** What a row does not state: labels from the user, paths and job folders, and corrections. */
@Internal
@NullMarked
package org.sweepscope.model.results.labels;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
