/** The entry point. */
@NullMarked
package org.sweepscope.app;

import org.jspecify.annotations.NullMarked;
