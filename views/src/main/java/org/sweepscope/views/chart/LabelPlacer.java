package org.sweepscope.views.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds room for labels. A label never covers another or a marker, and crosses as few lines as it can. */
final class LabelPlacer {
    private static final double GAP = 6;
    /** Which way a label lies from its point, the preferred first. */
    private static final int[][] SIDES = {{0, -1}, {1, 0}, {-1, -1}, {1, 1}, {-1, 0}, {0, 1}, {1, -1}, {-1, 1}};

    private final Rectangle2D area;
    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Line2D> lines = new ArrayList<>();

    LabelPlacer(Rectangle2D area) {
        this.area = area;
    }

    void avoid(Point2D marker, double radius) {
        taken.add(new Rectangle2D.Double(marker.getX() - radius, marker.getY() - radius, 2 * radius, 2 * radius));
    }

    void avoid(Rectangle2D label) {
        taken.add(label);
    }

    void avoid(Line2D line) {
        lines.add(line);
    }

    /** Takes the best free place beside one of the anchors that crosses at most {@code crossings} lines. */
    Optional<Rectangle2D> place(List<Point2D> anchors, double width, double height, int crossings) {
        Rectangle2D best = null;
        long fewest = crossings + 1L;
        for (Point2D anchor : anchors) {
            for (int[] side : SIDES) {
                double gap = side[0] == 0 || side[1] == 0 ? GAP + 1.5 : GAP - 0.5;
                Rectangle2D box = new Rectangle2D.Double(
                        anchor.getX() - width / 2 + side[0] * (gap + width / 2),
                        anchor.getY() - height / 2 + side[1] * (gap + height / 2),
                        width,
                        height);
                if (fewest > 0 && area.contains(anchor) && area.contains(box) && isFree(box)) {
                    long crossed = lines.stream().filter(box::intersectsLine).count();
                    if (crossed < fewest) {
                        fewest = crossed;
                        best = box;
                    }
                }
            }
        }
        if (best != null) {
            taken.add(new Rectangle2D.Double(best.getX() - 3, best.getY() - 1, width + 6, height + 2));
        }
        return Optional.ofNullable(best);
    }

    /** A crowded chart asks this a thousand times, of a thousand markers. */
    private boolean isFree(Rectangle2D box) {
        for (Rectangle2D other : taken) {
            if (other.getMinX() < box.getMaxX()
                    && other.getMaxX() > box.getMinX()
                    && other.getMinY() < box.getMaxY()
                    && other.getMaxY() > box.getMinY()) {
                return false;
            }
        }
        return true;
    }
}
