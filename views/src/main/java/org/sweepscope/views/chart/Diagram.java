package org.sweepscope.views.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.Internal;

/**
 * A plot as plain data, which {@link DiagramBuilder} draws for the screen or for a file.
 *
 * @param id names it in a command and in a saved view
 * @param heading its title where it stands alone
 * @param strips one above the other, all on the axis {@code x}
 * @param bands stretches of {@code x} that are shaded in every strip
 * @param marks places on {@code x} that have a line in every strip
 */
@Internal
public record Diagram(
        String id, String heading, String title, Scale x, List<Strip> strips, List<XBand> bands, List<XMark> marks) {
    public Diagram(String title, Scale x, List<Strip> strips, List<XBand> bands, List<XMark> marks) {
        this("", title, title, x, strips, bands, marks);
    }

    /** One strip, with no bands. */
    public static Diagram of(String title, Scale x, Scale y, List<Trace> traces, List<XMark> marks) {
        return new Diagram(title, x, List.of(new Strip(y, traces)), List.of(), marks);
    }

    public Diagram named(String newId, String newHeading) {
        return new Diagram(newId, newHeading, title, x, strips, bands, marks);
    }

    /** The colour of each name that a trace has, in the order of the legend. */
    Map<String, Ink> inks() {
        Map<String, Ink> inks = new LinkedHashMap<>();
        strips.stream()
                .flatMap(strip -> strip.traces().stream())
                .filter(trace -> !trace.name().isEmpty())
                .forEach(trace -> inks.putIfAbsent(trace.name(), trace.ink()));
        return inks;
    }

    /** Whether there is nothing to draw. */
    public boolean isEmpty() {
        return strips.stream().allMatch(strip -> strip.traces().isEmpty());
    }

    /**
     * An axis, which is as long as its values need.
     *
     * @param title with the unit
     */
    public record Scale(String title, Spacing spacing) {
        /** The title, less the remarks that follow a dot. */
        String name() {
            return title.replaceFirst(" *·.*", "");
        }

        /** The unit is in brackets, or else the title is the unit. */
        AxisUnit unit() {
            return new AxisUnit.Plain(name().replaceFirst(".*\\((.*)\\)", "$1"));
        }
    }

    public enum Spacing {
        LINEAR,
        /** Linear, and reaching to 0. */
        FROM_ZERO,
        /** From 0 to 100 at least. */
        PERCENT,
        /** Values that are not above 0 are left out. */
        LOG,
        /** As {@link #LOG}, for a count that a sweep doubles. */
        DOUBLING;

        boolean logarithmic() {
            return this == LOG || this == DOUBLING;
        }
    }

    /** Traces without a value are dropped. */
    public record Strip(Scale y, List<Trace> traces) {
        public Strip {
            traces = traces.stream()
                    .filter(trace -> trace.spots().stream().anyMatch(Spot::known))
                    .toList();
        }
    }

    /**
     * A series of values.
     *
     * @param name for the legend, where traces of one name share an entry; empty for none
     */
    public record Trace(String name, Form form, Ink ink, List<Spot> spots) {
        /** The spots, less the one that only ends a bar. */
        List<Spot> values() {
            return form == Form.BARS ? spots.subList(0, spots.size() - 1) : spots;
        }

        /** The spots that can take a note. */
        List<Spot> notable() {
            return form == Form.LINE_WITH_POINTS
                    ? spots.stream().filter(Spot::known).toList()
                    : List.of();
        }

        String key(Spot spot) {
            return name + " at " + Math.round(spot.x());
        }
    }

    public enum Form {
        LINE,
        DASHED_LINE,
        LINE_WITH_POINTS,
        POINTS,
        /** Large points, which single out some of another trace. */
        RINGS,
        /** Each reaches from its own x to that of the next spot, so the last spot only ends a bar. */
        BARS
    }

    /** A spot that is not {@link #known} breaks a line. */
    public record Spot(double x, double y) {
        public boolean known() {
            return Double.isFinite(x) && Double.isFinite(y);
        }
    }

    /** Either end may be infinite. */
    public record XBand(String label, double from, double to) {}

    public record XMark(String label, double at) {}
}
