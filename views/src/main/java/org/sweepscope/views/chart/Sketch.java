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
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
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

/** Lines, marks and tags in the values of a plot's axes. A tag moves aside, on a leader, until it covers nothing. */
@SuppressWarnings("serial") // Charts are never serialised.
final class Sketch extends AbstractXYAnnotation {
    private static final float TEXT = 11;
    private static final double LINE_HEIGHT = 13.5;
    private static final double REACH = 8;
    private static final double[] DISTANCES = {7, 18, 32, 50, 72, 100, 135, 175, 220, 270};
    private static final int DIRECTIONS = 24;
    private static final int NOTE_LINE = 40;
    private static final int NARROW_LINE = 24;

    /** What a leader of this many pixels is worth avoiding, in the choice of a tag's place. */
    private static final double CROSSING = 45;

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

    /** What a tag does where room is short. All but a hint may move away on a leader. */
    enum Role {
        /** Stays beside its place, or is left out. */
        HINT,
        /** Covers a line if it must. */
        VALUE,
        /** Is left out rather than cover a line. */
        NAME,
        /** The user's own, which is never left out. */
        NOTE
    }

    /**
     * Words for one place.
     *
     * @param heading how many of the lines are bold
     */
    record Tag(Point2D place, List<String> lines, Color color, Role role, int heading) {
        Tag(Point2D place, List<String> lines, Color color, Role role) {
            this(place, lines, color, role, role == Role.VALUE || role == Role.NAME ? 1 : 0);
        }

        boolean bold(int line) {
            return line < heading;
        }

        /** On more and shorter lines, for a gap that it is otherwise too wide for. */
        Tag narrowed() {
            return new Tag(
                    place,
                    wrapped(lines, NARROW_LINE),
                    color,
                    role,
                    wrapped(lines.subList(0, heading), NARROW_LINE).size());
        }
    }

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

    /** The earlier tags get the better places. */
    void add(Tag tag) {
        tags.add(tag);
    }

    /** The user's note on this place, if there is one. */
    void note(Styling styling, String key, Point2D place) {
        Optional.ofNullable(styling.notes().get(key))
                .filter(note -> !note.isBlank())
                .ifPresent(note -> tags.add(
                        0,
                        new Tag(place, wrapped(note.strip().lines().toList(), NOTE_LINE), palette.text(), Role.NOTE)));
    }

    private static List<String> wrapped(List<String> lines, int length) {
        return lines.stream()
                .flatMap(line -> WordUtils.wrap(line, length, "\n", true).lines())
                .toList();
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
        List<Line2D> lines = new ArrayList<>();
        obstacles.forEach(route -> lines.addAll(Curve.pieces(route.corners(plot, area))));
        for (Trail trail : trails) {
            List<Point2D> corners = trail.route().corners(plot, area);
            lines.addAll(Curve.pieces(corners));
            g.setPaint(trail.color());
            g.setStroke(trail.stroke());
            g.draw(Curve.path(corners));
        }
        List<Rectangle2D> taken = new ArrayList<>();
        for (Dot dot : dots) {
            Point2D at = pixel(dot.place(), plot, area);
            if (area.contains(at)) {
                taken.add(paint(g, dot, at));
                Shape reach = new Rectangle2D.Double(at.getX() - REACH, at.getY() - REACH, 2 * REACH, 2 * REACH);
                new Hit(reach, dot.tooltip(), dot.subject()).addTo(info);
            }
        }
        List<Line2D> leaders = new ArrayList<>();
        for (Tag tag : tags) {
            Point2D at = pixel(tag.place(), plot, area);
            if (area.contains(at)) {
                Optional<Rectangle2D> wide = place(tag, at, area, taken, lines, leaders);
                Tag shown = wide.isPresent() ? tag : tag.narrowed();
                Optional<Rectangle2D> place = wide.or(() -> place(shown, at, area, taken, lines, leaders));
                if (place.isEmpty() && tag.role() == Role.NOTE) {
                    throw PointNotes.noRoom(tag.lines().get(0));
                }
                place.ifPresent(box -> {
                    taken.add(grown(grown(box)));
                    leaders.add(leader(at, box));
                    paint(g, shown, at, box);
                });
            }
        }
    }

    private Rectangle2D paint(Graphics2D g, Dot dot, Point2D at) {
        Shape shape = ShapeUtils.createTranslatedShape(dot.shape(), at.getX(), at.getY());
        g.setPaint(dot.hollow() ? palette.background() : dot.color());
        g.fill(shape);
        if (dot.hollow()) {
            g.setPaint(dot.color());
            g.setStroke(new BasicStroke(1.5f));
            g.draw(shape);
        }
        return shape.getBounds2D();
    }

    private static Optional<Rectangle2D> place(
            Tag tag, Point2D at, Rectangle2D area, List<Rectangle2D> taken, List<Line2D> lines, List<Line2D> leaders) {
        double width = IntStream.range(0, tag.lines().size())
                .mapToDouble(i -> ChartFonts.width(tag.lines().get(i), TEXT, tag.bold(i)))
                .max()
                .orElse(0);
        double height = LINE_HEIGHT * tag.lines().size();
        Rectangle2D best = null;
        double least = tag.role() == Role.HINT ? CROSSING : Double.MAX_VALUE;
        for (double distance : tag.role() == Role.HINT ? new double[] {DISTANCES[0]} : DISTANCES) {
            for (int turn = 0; turn < DIRECTIONS && distance < least; turn++) {
                double across = -Math.sin(2 * Math.PI * turn / DIRECTIONS);
                double down = -Math.cos(2 * Math.PI * turn / DIRECTIONS);
                Rectangle2D box = new Rectangle2D.Double(
                        at.getX() + across * distance + (side(across) - 1) * width / 2,
                        at.getY() + down * distance + (side(down) - 1) * height / 2,
                        width,
                        height);
                Line2D leader = leader(at, box);
                if (!area.contains(box)
                        || leaders.stream().anyMatch(box::intersectsLine)
                        || taken.stream()
                                .anyMatch(other -> other.intersects(box)
                                        || (!other.contains(at) && other.intersectsLine(leader)))) {
                    continue;
                }
                long covered = lines.stream().filter(grown(box)::intersectsLine).count();
                if (covered > 0 && tag.role() == Role.NAME) {
                    continue;
                }
                long crossed = Stream.concat(lines.stream(), leaders.stream())
                        .filter(line -> line.ptSegDist(at) > 1 && line.intersectsLine(leader))
                        .count();
                double cost = distance + CROSSING * (Math.min(covered, 3) * 4 + crossed / 2.0);
                if (cost < least) {
                    least = cost;
                    best = box;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static Rectangle2D grown(Rectangle2D box) {
        return new RectangleInsets(1, 3, 1, 3).createOutsetRectangle(box);
    }

    /** From -1 to 1: which edge of a tag faces its place. */
    private static double side(double direction) {
        return Math.max(-1, Math.min(1, 2 * direction));
    }

    private static Line2D leader(Point2D at, Rectangle2D box) {
        return new Line2D.Double(
                at,
                at(
                        Math.max(box.getMinX() - 2, Math.min(box.getMaxX() + 2, at.getX())),
                        Math.max(box.getMinY(), Math.min(box.getMaxY(), at.getY()))));
    }

    private void paint(Graphics2D g, Tag tag, Point2D at, Rectangle2D box) {
        Line2D leader = leader(at, box);
        double length = leader.getP1().distance(leader.getP2());
        if (length > REACH + 2) {
            double gap = (REACH - 2) / length;
            g.setPaint(palette.muted());
            g.setStroke(new BasicStroke(0.6f));
            g.draw(new Line2D.Double(
                    at(at.getX() + gap * (leader.getX2() - at.getX()), at.getY() + gap * (leader.getY2() - at.getY())),
                    leader.getP2()));
        }
        g.setPaint(Palette.faded(palette.background(), 0.7));
        g.fill(box);
        for (int i = 0; i < tag.lines().size(); i++) {
            String line = tag.lines().get(i);
            boolean bold = tag.bold(i);
            double x = box.getMaxX() < at.getX() ? box.getMaxX() - ChartFonts.width(line, TEXT, bold) : box.getX();
            g.setFont(bold ? ChartFonts.bold(TEXT, line) : ChartFonts.regular(TEXT, line));
            g.setPaint(bold || tag.heading() == 0 ? palette.ink(tag.color()) : palette.muted());
            g.drawString(line, (float) x, (float) (box.getY() + (i + 1) * LINE_HEIGHT - 3));
        }
    }
}
