/** Starts the window and gives it its services. */
@NullMarked
package org.sweepscope.app.window;

import org.jspecify.annotations.NullMarked;
