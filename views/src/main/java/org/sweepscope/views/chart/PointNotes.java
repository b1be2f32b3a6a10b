package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.WordUtils;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.SweepscopeException;

/** The user's notes, each in a box with a leader line to its point. */
record PointNotes(Styling styling, Palette palette) {
    private static final int LINE_LENGTH = 32;
    private static final float SIZE = 11.5f;
    private static final double LINE_HEIGHT = 15;
    private static final double PADDING = 5;
    private static final double SHORTEST_LEADER = 26;
    private static final double RING = 7.5;

    /** What a note's key is for this point. */
    static String key(Sample sample) {
        return sample.point().id();
    }

    /** Returns the boxes. */
    List<Rectangle2D> paint(Graphics2D g, Projection projection, LabelPlacer placer) {
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Sample sample : projection.panel().samples()) {
            String text = styling.notes().getOrDefault(key(sample), "").strip();
            Point2D at = projection.at(sample);
            if (text.isEmpty() || !projection.area().contains(at)) {
                continue;
            }
            List<String> lines = text.lines()
                    .flatMap(line ->
                            WordUtils.wrap(line, LINE_LENGTH, "\n", true).lines())
                    .toList();
            g.setFont(ChartFonts.regular(SIZE, text));
            double width = lines.stream()
                            .mapToDouble(line -> LabelLayer.width(g, line))
                            .max()
                            .orElse(0)
                    + 2 * PADDING;
            double height = lines.size() * LINE_HEIGHT + PADDING;
            Rectangle2D box =
                    placer.placeWithLeader(at, width, height, SHORTEST_LEADER).orElseThrow(() -> noRoom(lines.get(0)));
            draw(g, at, box, lines);
            boxes.add(box);
        }
        return boxes;
    }

    static SweepscopeException noRoom(String start) {
        return new SweepscopeException(
                "The chart has no room for the note '" + start + "'. Shorten it, or choose a larger size.");
    }

    private void draw(Graphics2D g, Point2D at, Rectangle2D box, List<String> lines) {
        frame(g, box, palette);
        Point2D end = LabelPlacer.leader(at, box).getP2();
        double share = RING / at.distance(end);
        g.setPaint(palette.muted());
        g.draw(new Ellipse2D.Double(at.getX() - RING, at.getY() - RING, 2 * RING, 2 * RING));
        g.draw(new Line2D.Double(
                at.getX() + share * (end.getX() - at.getX()),
                at.getY() + share * (end.getY() - at.getY()),
                end.getX(),
                end.getY()));
        g.setPaint(palette.text());
        for (int i = 0; i < lines.size(); i++) {
            g.drawString(
                    lines.get(i), (float) (box.getX() + PADDING + 1), (float) (box.getY() + (i + 1) * LINE_HEIGHT - 1));
        }
    }

    /** The ground and outline of a box of text. */
    static void frame(Graphics2D g, Rectangle2D box, Palette palette) {
        g.setPaint(Palette.faded(palette.background(), 0.92));
        g.fill(box);
        g.setPaint(palette.axis());
        g.setStroke(new BasicStroke(0.8f));
        g.draw(box);
    }
}
