/** The window's frame: navigation, toolbar and status bar, and the wiring of the screens. */
@NullMarked
package org.sweepscope.views.shell;

import org.jspecify.annotations.NullMarked;
