package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jspecify.annotations.Nullable;

/** Lines, marks and callouts in the values of a plot's axes. */
@SuppressWarnings("serial") // Charts are never serialised.
final class Sketch extends AbstractXYAnnotation {
    private static final double REACH = 8;

    /** A line's corners in pixels, for a plot whose data is drawn in this area. */
    interface Route {
        List<Point2D> corners(XYPlot plot, Rectangle2D area);
    }

    private record Trail(Route route, Color color, BasicStroke stroke) {}

    /**
     * A mark at one place.
     *
     * @param shape centred on the origin
     * @param subject what a click on it gives
     */
    record Dot(Point2D place, Shape shape, Color color, boolean hollow, String tooltip, Object subject) {}

    private record Tag(Point2D place, Callout callout) {}

    /** What the mouse finds. */
    static final class Hit extends ChartEntity {
        final Object subject;

        Hit(Shape area, String tooltip, Object subject) {
            super(area, tooltip);
            this.subject = subject;
        }

        void addTo(@Nullable PlotRenderingInfo info) {
            if (info != null && info.getOwner().getEntityCollection() != null) {
                info.getOwner().getEntityCollection().add(this);
            }
        }
    }

    private final Palette palette;
    private final List<Trail> trails = new ArrayList<>();
    private final List<Route> obstacles = new ArrayList<>();
    private final List<Dot> dots = new ArrayList<>();
    private final List<Tag> tags = new ArrayList<>();

    Sketch(Palette palette) {
        this.palette = palette;
    }

    static Point2D at(double x, double y) {
        return new Point2D.Double(x, y);
    }

    void line(List<Point2D> places, Color color, BasicStroke stroke) {
        line(through(places), color, stroke);
    }

    /** For a line that the plot draws itself. */
    void avoid(List<Point2D> places) {
        obstacles.add(through(places));
    }

    private static Route through(List<Point2D> places) {
        List<Point2D> kept = List.copyOf(places);
        return (plot, area) ->
                kept.stream().map(place -> pixel(place, plot, area)).toList();
    }

    void line(Route route, Color color, BasicStroke stroke) {
        trails.add(new Trail(route, color, stroke));
    }

    private static Point2D pixel(Point2D place, XYPlot plot, Rectangle2D area) {
        return at(
                plot.getDomainAxis().valueToJava2D(place.getX(), area, RectangleEdge.BOTTOM),
                plot.getRangeAxis().valueToJava2D(place.getY(), area, RectangleEdge.LEFT));
    }

    void add(Dot dot) {
        dots.add(dot);
    }

    /** The earlier callouts get the better places. */
    void add(Point2D place, Callout callout) {
        tags.add(new Tag(place, callout));
    }

    /** The user's note on this place, if there is one. */
    void note(Styling styling, String key, Point2D place) {
        Callout.note(styling, key, palette).ifPresent(note -> tags.add(0, new Tag(place, note)));
    }

    /** On these axes, with the styling's ranges and grid. */
    JFreeChart chart(ValueAxis x, ValueAxis y, Styling styling) {
        styling.x().applyTo(x);
        styling.y().applyTo(y);
        // A plot without a renderer draws no grid.
        XYPlot plot = ChartBuilder.styled(new XYPlot(null, x, y, new XYLineAndShapeRenderer()), palette);
        plot.setInsets(new RectangleInsets(8, 6, 2, 20));
        plot.setDomainGridlinesVisible(styling.shows(Styling.Part.GRID));
        plot.setRangeGridlinesVisible(styling.shows(Styling.Part.GRID));
        plot.addAnnotation(this);
        return ChartBuilder.chart(plot, palette);
    }

    /** A key of the legend: a mark, a line, or both. */
    static LegendItem key(
            String name,
            Color color,
            @Nullable Shape mark,
            boolean hollow,
            @Nullable BasicStroke line,
            Palette palette) {
        BasicStroke thin = new BasicStroke(1.5f);
        return new LegendItem(
                name,
                null,
                null,
                null,
                mark != null,
                Objects.requireNonNullElseGet(mark, Line2D.Double::new),
                true,
                hollow ? palette.background() : color,
                hollow,
                color,
                thin,
                line != null,
                line == null ? new Line2D.Double() : new Line2D.Double(-14, 0, 14, 0),
                Objects.requireNonNullElse(line, thin),
                color);
    }

    @Override
    public void draw(
            Graphics2D g,
            XYPlot plot,
            Rectangle2D area,
            ValueAxis x,
            ValueAxis y,
            int index,
            @Nullable PlotRenderingInfo info) {
        LabelPlacer placer = new LabelPlacer(area);
        obstacles.forEach(route -> Curve.pieces(route.corners(plot, area)).forEach(placer::avoid));
        for (Trail trail : trails) {
            List<Point2D> corners = trail.route().corners(plot, area);
            Curve.pieces(corners).forEach(placer::avoid);
            g.setPaint(trail.color());
            g.setStroke(trail.stroke());
            g.draw(Curve.path(corners));
        }
        for (Dot dot : dots) {
            Point2D at = pixel(dot.place(), plot, area);
            if (area.contains(at)) {
                paint(g, dot, at);
                placer.avoid(at, dot.shape().getBounds2D().getMaxY());
                Shape reach = new Rectangle2D.Double(at.getX() - REACH, at.getY() - REACH, 2 * REACH, 2 * REACH);
                new Hit(reach, dot.tooltip(), dot.subject()).addTo(info);
            }
        }
        for (Tag tag : tags) {
            Point2D at = pixel(tag.place(), plot, area);
            if (area.contains(at)) {
                tag.callout().paint(g, at, placer, palette);
            }
        }
    }

    private void paint(Graphics2D g, Dot dot, Point2D at) {
        Shape shape = ShapeUtils.createTranslatedShape(dot.shape(), at.getX(), at.getY());
        g.setPaint(dot.hollow() ? palette.background() : dot.color());
        g.fill(shape);
        if (dot.hollow()) {
            g.setPaint(dot.color());
            g.setStroke(new BasicStroke(1.5f));
            g.draw(shape);
        }
    }
}
