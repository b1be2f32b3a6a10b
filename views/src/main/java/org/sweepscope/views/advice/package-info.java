/** Advice from the front, as a pane and as pins on the chart. */
@NullMarked
package org.sweepscope.views.advice;

import org.jspecify.annotations.NullMarked;
