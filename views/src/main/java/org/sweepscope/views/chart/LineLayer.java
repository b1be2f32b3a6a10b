package org.sweepscope.views.chart;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;
import org.sweepscope.model.analysis.Front;

/** The bands of the overall fronts, and over them the lines of the drawn fronts. */
final class LineLayer extends Layer {
    static final double TOLERANCE = 0.1;

    private final Figure figure;
    private final Palette palette;

    LineLayer(Figure figure, Panel panel, Palette palette) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        Appearance appearance = figure.appearance();
        for (Front front : projection.panel().overall()) {
            g.setPaint(palette.band(appearance.color(front, palette)));
            g.setStroke(ChartBuilder.BAND);
            trace(g, Curve.band(figure, front, projection, TOLERANCE));
        }
        for (Front front : projection.panel().fronts()) {
            g.setPaint(appearance.color(front, palette));
            g.setStroke(appearance.stroke(Appearance.series(front.group()), ChartBuilder.LINE_WIDTH));
            trace(g, Curve.corners(figure.analysis().axes(), front, projection, TOLERANCE));
        }
    }

    /** One path per front keeps dashes even and a translucent band free of darker joints. */
    private static void trace(Graphics2D g, List<Point2D> corners) {
        if (!corners.isEmpty()) {
            g.draw(Curve.path(corners));
        }
    }
}
