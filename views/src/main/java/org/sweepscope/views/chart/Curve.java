package org.sweepscope.views.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;

/** A front's line in pixels. It follows the curve that a value at a target comes from, on any scale. */
final class Curve {
    /** A piece is halved at most this often. */
    private static final int MAX_DEPTH = 10;
    /** A piece shorter than this is straight to the eye. */
    private static final double SHORT = 3;
    /** How far outside the plot a line is followed. Deep in a zoom, dashing all of it would take seconds. */
    private static final double MARGIN = 200;
    /** The least distance between the points that a line is led through, in tolerances. */
    private static final double SPACING = 20;

    private final Projection projection;
    private final DoubleUnaryOperator values;
    private final double tolerance;
    private final List<Point2D> corners = new ArrayList<>();

    private Curve(Projection projection, DoubleUnaryOperator values, double tolerance) {
        this.projection = projection;
        this.values = values;
        this.tolerance = tolerance;
    }

    /** From left to right, nowhere much more than {@code tolerance} pixels off the curve. */
    static List<Point2D> corners(Axes axes, Front front, Projection projection, double tolerance) {
        return corners(front, () -> TargetValue.curve(axes, front), projection, tolerance);
    }

    /** Likewise for the band of an overall front. */
    static List<Point2D> band(Figure figure, Front overall, Projection projection, double tolerance) {
        return corners(overall, () -> Envelope.of(figure).curve(overall), projection, tolerance);
    }

    /** A front of one X has no curve, so {@code values} is asked only where there is a line to draw. */
    private static List<Point2D> corners(
            Front front, Supplier<DoubleUnaryOperator> values, Projection projection, double tolerance) {
        List<Sample> points = front.points();
        double from =
                Math.max(projection.pixelX(points.get(0).x()), projection.area().getMinX() - MARGIN);
        double to = Math.min(
                projection.pixelX(points.get(points.size() - 1).x()),
                projection.area().getMaxX() + MARGIN);
        if (!(from < to)) {
            return List.of();
        }
        Curve curve = new Curve(projection, values.get(), tolerance);
        curve.corners.add(curve.at(from));
        for (Sample knot : points) {
            double x = projection.pixelX(knot.x());
            // Where a crowd's front has points close together, some do for all.
            if (x > curve.last().getX()
                    && x < to
                    && curve.last().distance(x, projection.pixelY(knot.y())) > SPACING * tolerance) {
                curve.reach(curve.at(x), 0);
            }
        }
        curve.reach(curve.at(to), 0);
        return curve.corners;
    }

    static Path2D path(List<Point2D> corners) {
        Path2D path = new Path2D.Double();
        for (Point2D corner : corners) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(corner.getX(), corner.getY());
            } else {
                path.lineTo(corner.getX(), corner.getY());
            }
        }
        return path;
    }

    static List<Line2D> pieces(List<Point2D> corners) {
        return IntStream.range(1, corners.size())
                .<Line2D>mapToObj(i -> new Line2D.Double(corners.get(i - 1), corners.get(i)))
                .toList();
    }

    private void reach(Point2D end, int depth) {
        Point2D start = last();
        if (depth < MAX_DEPTH && start.distance(end) > SHORT && bends(start, end)) {
            reach(between(start, end, 0.5), depth + 1);
            reach(end, depth + 1);
        } else {
            corners.add(end);
        }
    }

    /** An S crosses its chord in the middle, so the quarters are tried too. */
    private boolean bends(Point2D start, Point2D end) {
        Line2D chord = new Line2D.Double(start, end);
        return IntStream.rangeClosed(1, 3)
                .anyMatch(quarter -> chord.ptSegDist(between(start, end, quarter / 4.0)) > tolerance);
    }

    private Point2D between(Point2D start, Point2D end, double share) {
        return at(start.getX() + share * (end.getX() - start.getX()));
    }

    private Point2D at(double pixelX) {
        double y = projection.pixelY(values.applyAsDouble(projection.valueX(pixelX)));
        Rectangle2D area = projection.area();
        return new Point2D.Double(pixelX, Math.max(area.getMinY() - MARGIN, Math.min(area.getMaxY() + MARGIN, y)));
    }

    private Point2D last() {
        return corners.get(corners.size() - 1);
    }
}
