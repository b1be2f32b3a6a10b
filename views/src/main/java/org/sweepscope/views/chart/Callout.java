package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.text.WordUtils;
import org.sweepscope.model.core.SweepscopeException;

/**
 * Words about one point of any chart. A line leads to them where they lie away from it.
 *
 * @param heading how many of the lines are bold
 */
record Callout(Role role, List<String> lines, int heading, Color color) {
    private static final float SIZE = 11;
    private static final double LINE_HEIGHT = 14;
    private static final int NOTE_LINE = 32;
    private static final int NARROW_LINE = 24;
    private static final double NOTE_PADDING = 5;
    private static final double NOTE_LEADER = 26;
    private static final double RING = 7.5;

    /** What a callout does where room is short. */
    enum Role {
        /** Stays beside its point, or is left out. */
        HINT,
        /** Covers a line if it must. */
        VALUE,
        /** Is left out rather than cover a line or lie far off. */
        NAME,
        /** The user's own, which is framed and never left out. */
        NOTE
    }

    Callout(Role role, Color color, String... lines) {
        this(role, List.of(lines), role == Role.HINT ? 0 : 1, color);
    }

    /** The user's note with this key, if there is one. */
    static Optional<Callout> note(Styling styling, String key, Palette palette) {
        return Optional.ofNullable(styling.notes().get(key))
                .filter(note -> !note.isBlank())
                .map(note ->
                        new Callout(Role.NOTE, wrapped(note.strip().lines().toList(), NOTE_LINE), 0, palette.text()));
    }

    private static List<String> wrapped(List<String> lines, int length) {
        return lines.stream()
                .flatMap(line -> WordUtils.wrap(line, length, "\n", true).lines())
                .toList();
    }

    /** Gives the box that it took. For a narrow gap it tries more and shorter lines. */
    Optional<Rectangle2D> paint(Graphics2D g, Point2D at, LabelPlacer placer, Palette palette) {
        Callout narrow = new Callout(
                role,
                wrapped(lines, NARROW_LINE),
                wrapped(lines.subList(0, heading), NARROW_LINE).size(),
                color);
        for (Callout form : narrow.equals(this) ? List.of(this) : List.of(this, narrow)) {
            Optional<Rectangle2D> box = form.place(at, placer);
            if (box.isPresent()) {
                form.draw(g, at, box.get(), palette);
                return box;
            }
        }
        if (role == Role.NOTE) {
            throw new SweepscopeException(
                    "The chart has no room for the note '" + lines.get(0) + "'. Shorten it, or choose a larger size.");
        }
        return Optional.empty();
    }

    private double padding() {
        return role == Role.NOTE ? NOTE_PADDING : 1;
    }

    private double width(int line) {
        return ChartFonts.width(lines.get(line), SIZE, line < heading);
    }

    private Optional<Rectangle2D> place(Point2D at, LabelPlacer placer) {
        double width =
                IntStream.range(0, lines.size()).mapToDouble(this::width).max().orElse(0) + 2 * padding();
        double height = lines.size() * LINE_HEIGHT + padding();
        return switch (role) {
            case HINT -> placer.place(List.of(at), width, height, 0);
            case VALUE, NAME -> placer.placeWithLeader(at, width, height, RING, role == Role.NAME);
            case NOTE -> {
                placer.avoid(at, RING);
                yield placer.placeWithLeader(at, width, height, NOTE_LEADER, false);
            }
        };
    }

    private void draw(Graphics2D g, Point2D at, Rectangle2D box, Palette palette) {
        Color ink = palette.ink(color);
        if (role == Role.NOTE) {
            frame(g, box, palette);
            g.setPaint(palette.muted());
            g.draw(new Ellipse2D.Double(at.getX() - RING, at.getY() - RING, 2 * RING, 2 * RING));
        } else {
            g.setPaint(Palette.faded(palette.background(), 0.7));
            g.fill(box);
            g.setPaint(ink);
            g.setStroke(new BasicStroke(0.6f));
        }
        Point2D end = LabelPlacer.leader(at, box).getP2();
        double share = RING / at.distance(end);
        if (share < 0.7) {
            g.draw(new Line2D.Double(
                    at.getX() + share * (end.getX() - at.getX()),
                    at.getY() + share * (end.getY() - at.getY()),
                    end.getX(),
                    end.getY()));
        }
        boolean flushRight = role != Role.NOTE && box.getCenterX() < at.getX();
        double top = box.getY() + padding() / 2 + SIZE;
        for (int i = 0; i < lines.size(); i++) {
            double x = flushRight ? box.getMaxX() - padding() - width(i) : box.getX() + padding();
            new Pen(SIZE, i < heading, i < heading || heading == 0 ? ink : palette.muted())
                    .left(g, lines.get(i), x, top + i * LINE_HEIGHT);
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
