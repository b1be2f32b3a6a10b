package org.sweepscope.views.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Finds room for labels. A label never covers another, and crosses as few lines as it can. */
final class LabelPlacer {
    private static final double GAP = 6;
    /** Which way a label lies from its point, the preferred first. */
    private static final int[][] SIDES = {{0, -1}, {1, 0}, {-1, -1}, {1, 1}, {-1, 0}, {0, 1}, {1, -1}, {-1, 1}};

    private static final int DIRECTIONS = 32;
    /** How many pixels further from its point a box moves so as not to cover a line, or a marker. */
    private static final double LINE_COST = 150;

    private static final double MARKER_COST = 600;
    private static final double SPECK_COST = 40;
    /** Likewise so that its leader does not cross a line. */
    private static final double CROSSING_COST = 20;
    /** A label that may be left out takes no place that costs more. */
    private static final double TOO_FAR = 200;

    private final Rectangle2D area;
    private final List<Rectangle2D> markers = new ArrayList<>();
    private final List<Rectangle2D> labels = new ArrayList<>();
    private final List<Line2D> lines = new ArrayList<>();
    private final List<Line2D> leaders = new ArrayList<>();
    private final List<Point2D> specks = new ArrayList<>();

    LabelPlacer(Rectangle2D area) {
        this.area = area;
    }

    void avoid(Point2D marker, double radius) {
        markers.add(new Rectangle2D.Double(marker.getX() - radius, marker.getY() - radius, 2 * radius, 2 * radius));
    }

    void avoid(Rectangle2D label) {
        labels.add(grown(label, 3, 1));
    }

    void avoid(Line2D line) {
        lines.add(line);
    }

    /** For a faded point, which a label covers only for want of a better place. */
    void spare(Point2D speck) {
        specks.add(speck);
    }

    /** Takes the best place beside one of the anchors that covers no marker and crosses at most {@code crossings} lines. */
    Optional<Rectangle2D> place(List<Point2D> anchors, double width, double height, int crossings) {
        return place(anchors, width, height, crossings, box -> 0);
    }

    /** {@code drawback} adds to the number of lines that a place crosses. */
    Optional<Rectangle2D> place(
            List<Point2D> anchors, double width, double height, int crossings, ToDoubleFunction<Rectangle2D> drawback) {
        Rectangle2D best = null;
        double least = crossings + 1.0;
        for (Point2D anchor : anchors) {
            if (least == 0) {
                break;
            }
            Rectangle2D reach = grown(
                    new Rectangle2D.Double(anchor.getX(), anchor.getY(), 0, 0), width + 2 * GAP, height + 2 * GAP);
            List<Line2D> near =
                    lines.stream().filter(line -> crosses(line, reach)).toList();
            for (int[] side : SIDES) {
                double gap = side[0] == 0 || side[1] == 0 ? GAP + 1.5 : GAP - 0.5;
                Rectangle2D box = new Rectangle2D.Double(
                        anchor.getX() - width / 2 + side[0] * (gap + width / 2),
                        anchor.getY() - height / 2 + side[1] * (gap + height / 2),
                        width,
                        height);
                if (least > 0 && area.contains(anchor) && isFree(box) && !touches(markers, box)) {
                    double cost = crossed(near, box) + Math.min(0.9, 0.3 * specksIn(box));
                    cost += cost < least ? drawback.applyAsDouble(box) : 0;
                    if (cost < least) {
                        least = cost;
                        best = box;
                    }
                }
            }
        }
        Optional.ofNullable(best).ifPresent(this::avoid);
        return Optional.ofNullable(best);
    }

    /** Takes the emptiest place near the anchor, anywhere in the plot. */
    Optional<Rectangle2D> placeNear(Point2D anchor, double width, double height) {
        return search(anchor, width, height, GAP, false, box -> 0);
    }

    /**
     * As {@link #placeNear}, with room for a {@link #leader} that crosses no label. Later labels keep off it.
     *
     * @param optional whether the label is left out rather than cover anything or lie far off
     */
    Optional<Rectangle2D> placeWithLeader(
            Point2D anchor, double width, double height, double shortest, boolean optional) {
        Optional<Rectangle2D> place = search(anchor, width, height, shortest, optional, box -> {
            Line2D leader = leader(anchor, box);
            if (labels.stream().anyMatch(leader::intersects)) {
                return Double.POSITIVE_INFINITY;
            }
            long passed = markers.stream()
                            .filter(marker -> !marker.contains(anchor) && leader.intersects(marker))
                            .count()
                    + crossings(leaders, leader);
            // It would be read as that marker's.
            Rectangle2D beside = grown(box, GAP, GAP);
            boolean astray = markers.stream().anyMatch(marker -> !marker.contains(anchor) && marker.intersects(beside));
            return (astray ? SPECK_COST : 0) + LINE_COST * passed + CROSSING_COST * crossings(lines, leader);
        });
        place.ifPresent(box -> leaders.add(leader(anchor, box)));
        return place;
    }

    /** Those that run through the leader's own point do not count. */
    private static long crossings(List<Line2D> pieces, Line2D leader) {
        return pieces.stream()
                .filter(piece -> piece.intersectsLine(leader) && piece.ptSegDist(leader.getP1()) > 2)
                .count();
    }

    /** In widening rings, until no further one can be better. */
    private Optional<Rectangle2D> search(
            Point2D anchor,
            double width,
            double height,
            double shortest,
            boolean optional,
            ToDoubleFunction<Rectangle2D> drawback) {
        Rectangle2D best = null;
        double least = optional ? TOO_FAR : Double.POSITIVE_INFINITY;
        double farthest = Math.hypot(area.getWidth(), area.getHeight());
        for (double ring = shortest; ring < Math.min(least, farthest); ring += GAP + ring / 8) {
            for (int turn = 0; turn < DIRECTIONS; turn++) {
                double angle = 2 * Math.PI * turn / DIRECTIONS;
                Rectangle2D box = new Rectangle2D.Double(
                        start(anchor.getX(), -Math.sin(angle), ring, width, area.getMinX(), area.getMaxX()),
                        start(anchor.getY(), -Math.cos(angle), ring, height, area.getMinY(), area.getMaxY()),
                        width,
                        height);
                double cost = distance(anchor, box);
                if (cost < shortest - 1 || cost >= least || !isFree(box) || touches(labels, grown(box, GAP, 0))) {
                    continue;
                }
                Rectangle2D around = grown(box, 2, 1);
                double covered = LINE_COST * crossed(lines, around)
                        + MARKER_COST
                                * markers.stream().filter(around::intersects).count();
                if (covered == 0 || !optional) {
                    cost += covered + SPECK_COST * specksIn(around) + drawback.applyAsDouble(box);
                    // Of places that are as good but for rounding, the first is kept.
                    if (cost < least - 0.5) {
                        least = cost;
                        best = box;
                    }
                }
            }
        }
        Optional.ofNullable(best).ifPresent(this::avoid);
        return Optional.ofNullable(best);
    }

    /** Along one axis, where a box starts that faces the anchor from this direction and is pushed inside the plot. */
    private static double start(double anchor, double direction, double ring, double length, double min, double max) {
        double side = Math.max(-1, Math.min(1, 2 * direction));
        return Math.max(min + 2, Math.min(max - length - 2, anchor + direction * ring + (side - 1) * length / 2));
    }

    /** From the point to the nearest place on the box. */
    static Line2D leader(Point2D point, Rectangle2D box) {
        return new Line2D.Double(
                point.getX(),
                point.getY(),
                Math.max(box.getMinX(), Math.min(box.getMaxX(), point.getX())),
                Math.max(box.getMinY(), Math.min(box.getMaxY(), point.getY())));
    }

    static double distance(Point2D point, Rectangle2D box) {
        return point.distance(leader(point, box).getP2());
    }

    static Rectangle2D grown(Rectangle2D box, double across, double up) {
        return new Rectangle2D.Double(
                box.getX() - across, box.getY() - up, box.getWidth() + 2 * across, box.getHeight() + 2 * up);
    }

    static long crossed(List<Line2D> pieces, Rectangle2D box) {
        return pieces.stream().filter(piece -> crosses(piece, box)).count();
    }

    /** Nearly all lines are far off, which is quicker to see than whether they cross. */
    private static boolean crosses(Line2D line, Rectangle2D box) {
        return Math.min(line.getX1(), line.getX2()) <= box.getMaxX()
                && Math.max(line.getX1(), line.getX2()) >= box.getMinX()
                && box.intersectsLine(line);
    }

    private long specksIn(Rectangle2D box) {
        return specks.stream().filter(grown(box, 3, 3)::contains).count();
    }

    private boolean isFree(Rectangle2D box) {
        return area.contains(box) && !touches(labels, box) && leaders.stream().noneMatch(box::intersectsLine);
    }

    /** A crowded chart asks this a thousand times, of a thousand markers. */
    private static boolean touches(List<Rectangle2D> others, Rectangle2D box) {
        for (Rectangle2D other : others) {
            if (other.getMinX() < box.getMaxX()
                    && other.getMaxX() > box.getMinX()
                    && other.getMinY() < box.getMaxY()
                    && other.getMaxY() > box.getMinY()) {
                return true;
            }
        }
        return false;
    }
}
