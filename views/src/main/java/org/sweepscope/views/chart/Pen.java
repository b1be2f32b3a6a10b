package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.stream.Stream;

/** A size, weight and colour of text. */
record Pen(float size, boolean bold, Color color) {
    double width(String text) {
        return ChartFonts.width(text, size, bold);
    }

    double widest(Stream<String> texts) {
        return texts.mapToDouble(this::width).max().orElse(0);
    }

    void left(Graphics2D g, String text, double x, double baseline) {
        if (!text.isEmpty()) {
            g.setFont(bold ? ChartFonts.bold(size, text) : ChartFonts.regular(size, text));
            g.setPaint(color);
            g.drawString(text, (float) x, (float) baseline);
        }
    }

    /** With an ellipsis where it would take more than {@code room}. */
    void left(Graphics2D g, String text, double x, double baseline, double room) {
        String shown = text;
        for (int end = text.length() - 1; end > 0 && width(shown) > room + 0.5; end--) {
            shown = text.substring(0, end).stripTrailing() + "…";
        }
        left(g, shown, x, baseline);
    }

    void right(Graphics2D g, String text, double x, double baseline) {
        left(g, text, x - width(text), baseline);
    }

    void centred(Graphics2D g, String text, double x, double baseline, double room) {
        left(g, text, x - Math.min(room, width(text)) / 2, baseline, room);
    }
}
