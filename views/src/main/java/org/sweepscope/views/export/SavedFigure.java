package org.sweepscope.views.export;

import org.sweepscope.model.core.Internal;
import org.sweepscope.views.chart.Styling;

/**
 * All that a saved view's file holds.
 *
 * @param view the points, the axes, the target and the page
 */
@Internal
public record SavedFigure(SavedView view, FigureKind kind, Styling styling) {}
