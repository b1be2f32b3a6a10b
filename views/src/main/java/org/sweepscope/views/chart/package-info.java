/** The one chart builder, for the screen and for exports. Only {@code ChartPane} needs JavaFX. */
@NullMarked
package org.sweepscope.views.chart;

import org.jspecify.annotations.NullMarked;
