/** Two runs or dates side by side, and the value at a target over time. */
@NullMarked
package org.sweepscope.model.analysis.compare;

import org.jspecify.annotations.NullMarked;
