package org.sweepscope.views.chart;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.sweepscope.model.results.Deployment;

/**
 * A marker with a button, laid over the chart on screen. It is no part of the figure, so no export has it.
 *
 * @param deployment decides which small chart it is in
 * @param marker centred on its origin
 */
public record Pin(double x, double y, Deployment deployment, Node marker, Region label) {}
