/** The manual, read from the Markdown pages that come with the program and shown in a window of its own. */
@Internal
@NullMarked
package org.sweepscope.views.help;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
