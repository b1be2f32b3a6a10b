package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.TargetValue;

/** The SLO line, a shade over what misses it, and a cross where each drawn front's interpolated value lies. */
final class TargetLayer extends Layer {
    private static final double ARM = 3.5;

    private final Figure figure;
    private final Palette palette;
    private final double target;

    TargetLayer(Figure figure, Panel panel, Palette palette, double target) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
        this.target = target;
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        Axes axes = figure.analysis().axes();
        Rectangle2D area = projection.area();
        double x = Math.max(area.getMinX(), Math.min(area.getMaxX(), projection.pixelX(target)));
        double missed = axes.x().better() == Direction.LOWER ? area.getMaxX() : area.getMinX();
        g.setPaint(Palette.faded(palette.muted(), 0.07));
        g.fill(new Rectangle2D.Double(Math.min(x, missed), area.getY(), Math.abs(missed - x), area.getHeight()));
        if (x == projection.pixelX(target)) {
            g.setPaint(palette.text());
            g.setStroke(new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5, 3}, 0));
            g.draw(new Line2D.Double(x, area.getMinY(), x, area.getMaxY()));
        }
        g.setStroke(new BasicStroke(2));
        boolean crossed = false;
        for (Front front : projection.panel().fronts()) {
            TargetValue at = TargetValue.of(axes, front, target);
            if (at.kind() == TargetValue.Kind.INTERPOLATED && at.value() != null) {
                Point2D place = projection.at(target, at.value());
                g.setPaint(palette.ink(figure.color(front, palette)));
                for (double slant : new double[] {ARM, -ARM}) {
                    g.draw(new Line2D.Double(
                            place.getX() - ARM, place.getY() - slant, place.getX() + ARM, place.getY() + slant));
                }
                crossed = true;
            }
        }
        // A small chart has no room for the key; the figure's notices give it.
        if (projection.panel().facet() != null) {
            return;
        }
        String text = Limit.noWorseThan(axes.x(), target).describe() + (crossed ? "   × interpolated" : "");
        g.setFont(ChartFonts.bold(11, text));
        double width = g.getFontMetrics().getStringBounds(text, g).getWidth();
        double left = x + width + 8 < area.getMaxX() ? x + 6 : x - width - 6;
        g.setPaint(palette.text());
        g.drawString(text, (float) left, (float)
                (axes.y().better() == Direction.LOWER ? area.getMinY() + 13 : area.getMaxY() - 6));
    }
}
