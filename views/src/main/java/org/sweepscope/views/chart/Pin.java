package org.sweepscope.views.chart;

import org.sweepscope.model.results.Point;
import javafx.scene.Node;
import javafx.scene.layout.Region;
/**
 * A marker with a button, laid over the chart on screen. It is no part of the figure, so no export has it.
 *
 * @param point a point that belongs in the same small chart
 * @param marker centred on its origin
 */
public record Pin(double x, double y, Point point, Node marker, Region label) {}
