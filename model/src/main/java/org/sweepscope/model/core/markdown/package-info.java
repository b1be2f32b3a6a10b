/** Markdown for GitHub, in which users' text stays text. */
@Internal
@NullMarked
package org.sweepscope.model.core.markdown;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
