/** What the window and the commands call to submit a sweep and to follow it, whichever runner has it. */
@NullMarked
package org.sweepscope.model.runner.desk;

import org.jspecify.annotations.NullMarked;
