package org.sweepscope.views.chart;

import java.util.List;

/**
 * A plot as plain data, which {@link DiagramBuilder} draws for the screen or for a file.
 *
 * @param strips one above the other, all on the axis {@code x}
 * @param bands stretches of {@code x} that are shaded in every strip
 * @param marks places on {@code x} that have a line in every strip
 */
public record Diagram(String title, Scale x, List<Strip> strips, List<XBand> bands, List<XMark> marks) {
    /** One strip, with no bands. */
    public static Diagram of(String title, Scale x, Scale y, List<Trace> traces, List<XMark> marks) {
        return new Diagram(title, x, List.of(new Strip(y, traces)), List.of(), marks);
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
    public record Scale(String title, Spacing spacing) {}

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
    public record Trace(String name, Form form, Ink ink, List<Spot> spots) {}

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
