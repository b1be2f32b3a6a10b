package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A ring around each point whose label or GPU count is wrong; dashed where that is only possible. */
final class DoubtLayer extends Layer {
    static final double RADIUS = 7;
    /** In a crowd of rings, a square of this side gets one, and each point of a front. */
    private static final double CELL = 4 * RADIUS;

    private final Figure figure;
    private final Palette palette;

    DoubtLayer(Figure figure, Panel panel, Palette palette) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
    }

    static Shape ring(double x, double y) {
        return new Ellipse2D.Double(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS);
    }

    static BasicStroke stroke(boolean certain) {
        return new BasicStroke(
                1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, certain ? null : new float[] {3, 2.5f}, 0);
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        boolean crowded = figure.doubts().size() > PointLayer.CROWD;
        Set<List<Long>> cells = new HashSet<>();
        figure.doubts().forEach((sample, doubt) -> {
            Point2D at = projection.at(sample);
            if (projection.area().contains(at)
                    && projection.panel().holds(sample.point())
                    && figure.shows(sample)
                    && (!crowded
                            || cells.add(List.of(Math.round(at.getX() / CELL), Math.round(at.getY() / CELL)))
                            || projection.panel().prominent().contains(sample))) {
                g.setPaint(Palette.faded(palette.danger(), figure.sidelined(sample) ? 0.15 : 1));
                g.setStroke(stroke(doubt.certain()));
                g.draw(ring(at.getX(), at.getY()));
            }
        });
    }
}
