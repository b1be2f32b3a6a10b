package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.sweepscope.model.analysis.Sample;

/** The markers: faded ones first, then those of the drawn fronts. */
final class PointLayer extends Layer {
    static final double RADIUS = 4;

    /** For a point whose series is not in the legend. */
    private static final double DOT_RADIUS = 2.5;

    private static final int CROWD = 2000;
    private static final double CELL = 6;
    private static final BasicStroke RIM = new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    private static final BasicStroke OUTLINE = new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private final Figure figure;
    private final Palette palette;

    PointLayer(Figure figure, Panel panel, Palette palette) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        paintFaded(g, projection);
        for (Sample sample : projection.panel().prominent()) {
            Point2D at = projection.at(sample);
            if (projection.area().contains(at)) {
                Marker own = figure.marker(sample);
                Marker marker = Objects.requireNonNullElse(own, Marker.PLAIN);
                Color color = Palette.faded(figure.color(sample, palette), figure.sidelined(sample) ? 0.15 : 1);
                markOnTop(g, moved(marker.shape(own == null ? DOT_RADIUS : RADIUS), at), marker, color, palette);
            }
        }
    }

    /** A rim in the background's colour sets the marker off from the lines under it. */
    static void markOnTop(Graphics2D g, Shape shape, Marker marker, Color color, Palette palette) {
        g.setPaint(palette.background());
        g.setStroke(RIM);
        g.draw(shape);
        g.fill(shape);
        mark(g, shape, marker, color);
    }

    /** In a crowd, one marker per cell of a few pixels looks the same and bounds the work. Zooming shows the rest. */
    private void paintFaded(Graphics2D g, Projection projection) {
        Rectangle2D area = projection.area();
        List<Sample> samples = projection.panel().samples();
        boolean crowded = samples.size() > CROWD;
        int columns = (int) (area.getWidth() / CELL) + 1;
        BitSet occupied = new BitSet();
        Set<Sample> prominent = projection.panel().prominent();
        for (Sample sample : samples) {
            Point2D at = projection.at(sample);
            if (!area.contains(at)) {
                continue;
            }
            int row = (int) ((at.getY() - area.getY()) / CELL);
            int cell = row * columns + (int) ((at.getX() - area.getX()) / CELL);
            if ((crowded && occupied.get(cell)) || prominent.contains(sample)) {
                continue;
            }
            occupied.set(cell);
            Marker own = crowded ? null : figure.marker(sample);
            Marker marker = Objects.requireNonNullElse(own, Marker.PLAIN);
            Color hue = figure.color(sample, palette);
            Color color = figure.sidelined(sample) ? Palette.faded(hue, 0.12) : palette.dominated(hue);
            mark(g, moved(marker.shape(own == null ? DOT_RADIUS : 3), at), marker, color);
        }
    }

    private static void mark(Graphics2D g, Shape shape, Marker marker, Color color) {
        g.setPaint(color);
        if (marker.hollow()) {
            g.setStroke(OUTLINE);
            g.draw(shape);
        } else {
            g.fill(shape);
        }
    }

    private static Shape moved(Shape shape, Point2D to) {
        return AffineTransform.getTranslateInstance(to.getX(), to.getY()).createTransformedShape(shape);
    }
}
