package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.TargetValue;

/** The SLO line, a shade over what misses it, and a cross where it meets each drawn front's curve. */
final class TargetLayer extends Layer {
    private static final double ARM = 3.5;

    private final Figure figure;
    private final Axes axes;
    private final Palette palette;
    private final double target;

    private TargetLayer(Figure figure, Panel panel, Palette palette, double target) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
        this.target = target;
        axes = figure.analysis().axes();
    }

    /** Empty where the figure has no target that its axis can show. */
    static Optional<TargetLayer> of(Figure figure, Panel panel, Palette palette) {
        return Optional.ofNullable(figure.options().target())
                .filter(target -> target > 0 || !figure.logX())
                .map(target -> new TargetLayer(figure, panel, palette, target));
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        Rectangle2D area = projection.area();
        double x = pixel(projection);
        double missed = axes.x().better() == Direction.LOWER ? area.getMaxX() : area.getMinX();
        g.setPaint(Palette.faded(palette.muted(), 0.07));
        g.fill(new Rectangle2D.Double(Math.min(x, missed), area.getY(), Math.abs(missed - x), area.getHeight()));
        if (x == projection.pixelX(target)) {
            g.setPaint(palette.text());
            g.setStroke(new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5, 3}, 0));
            g.draw(line(projection));
        }
        g.setStroke(new BasicStroke(2));
        crosses(values(projection), projection).forEach((at, place) -> {
            g.setPaint(ink(at));
            for (double slant : new double[] {ARM, -ARM}) {
                g.draw(new Line2D.Double(
                        place.getX() - ARM, place.getY() - slant, place.getX() + ARM, place.getY() + slant));
            }
        });
    }

    /** Names the line. An export also gives the values, which the screen has in a table below. */
    void label(Graphics2D g, Projection projection, LabelPlacer placer) {
        Rectangle2D area = projection.area();
        List<TargetValue> values = values(projection);
        Map<TargetValue, Point2D> crosses = crosses(values, projection);
        placer.avoid(line(projection));
        crosses.values().forEach(place -> placer.avoid(place, ARM + 1));
        // A small chart has no room for a key; the figure's notices give it.
        if (projection.panel().facet() != null) {
            if (figure.printed()) {
                g.setFont(ChartFonts.bold(10, ""));
                crosses.forEach((at, place) -> {
                    String text = axes.y().number(Objects.requireNonNull(at.value()));
                    placer.place(List.of(place), LabelLayer.width(g, text), 11, 1)
                            .ifPresent(box -> LabelLayer.write(g, text, box, ink(at)));
                });
            }
            return;
        }
        boolean costLike = axes.y().better() == Direction.LOWER;
        String text = Limit.noWorseThan(axes.x(), target).describe()
                + (crosses.isEmpty() || figure.printed() ? "" : "   × interpolated");
        g.setFont(ChartFonts.bold(11, text));
        double x = pixel(projection);
        double width = LabelLayer.width(g, text);
        Rectangle2D box = new Rectangle2D.Double(
                x + width + 8 < area.getMaxX() ? x + 5 : x - width - 5,
                costLike ? area.getMinY() + 3 : area.getMaxY() - 16,
                width,
                12);
        placer.avoid(box);
        LabelLayer.write(g, text, box, palette.text());
        if (figure.printed() && !values.isEmpty()) {
            new TargetKey(figure, palette, values).paint(g, placer, new Point2D.Double(x, area.getMinY() + 20));
        }
    }

    private List<TargetValue> values(Projection projection) {
        Panel panel = projection.panel();
        return new Envelope(axes, panel.fronts()).values(panel.facet() == null ? panel.overall() : List.of(), target);
    }

    private Map<TargetValue, Point2D> crosses(List<TargetValue> values, Projection projection) {
        Map<TargetValue, Point2D> crosses = new LinkedHashMap<>();
        for (TargetValue at : values) {
            if (at.kind() == TargetValue.Kind.INTERPOLATED && at.value() != null) {
                crosses.put(at, projection.at(target, at.value()));
            }
        }
        return crosses;
    }

    private Color ink(TargetValue at) {
        return palette.ink(figure.appearance().color(at.front(), palette));
    }

    /** Of the line, or of the nearest edge where that is outside the axes. */
    private double pixel(Projection projection) {
        return Math.max(projection.area().getMinX(), Math.min(projection.area().getMaxX(), projection.pixelX(target)));
    }

    private Line2D line(Projection projection) {
        double x = pixel(projection);
        return new Line2D.Double(
                x, projection.area().getMinY(), x, projection.area().getMaxY());
    }
}
