package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/**
 * A marker at one size, or the rim that sets it off from what lies under it.
 *
 * @param rim whether it is the rim, which is wider than the marker and never hollow
 */
record Glyph(Marker marker, double radius, boolean rim) {
    private static final BasicStroke RIM = new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    private static final BasicStroke OUTLINE = new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    Glyph(Marker marker, double radius) {
        this(marker, radius, false);
    }

    Glyph withRim() {
        return new Glyph(marker, radius, true);
    }

    /** No paint lies further from the centre. */
    double reach() {
        return 1.65 * radius + RIM.getLineWidth();
    }

    void paint(Graphics2D g, double x, double y, Color color) {
        Shape shape = AffineTransform.getTranslateInstance(x, y).createTransformedShape(marker.shape(radius));
        g.setPaint(color);
        if (rim || marker.hollow()) {
            g.setStroke(rim ? RIM : OUTLINE);
            g.draw(shape);
        }
        if (rim || !marker.hollow()) {
            g.fill(shape);
        }
    }
}
