/** The rules that state upstream's sign-off policies, and the documents from which they take their lists. */
@Internal
@NullMarked
package org.sweepscope.model.check.policy;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
