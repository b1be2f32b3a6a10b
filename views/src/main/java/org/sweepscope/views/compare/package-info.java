/** The Compare screen: two runs or dates, and the value at a target over time. */
@NullMarked
package org.sweepscope.views.compare;

import org.jspecify.annotations.NullMarked;
