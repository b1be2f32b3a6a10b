package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;

/** What a chart is drawn on, as far as that decides how to draw a crowd. */
interface Surface {
    /** For exports: each mark is a shape, and stays sharp at any size. */
    Surface VECTOR = (g, area) -> (glyph, x, y, color) -> glyph.paint(g, x, y, color);

    /** Takes many marks, each to lie over those before it. */
    interface Marks {
        void add(Glyph glyph, double x, double y, Color color);

        /** Draws whatever was held back. */
        default void finish() {}
    }

    /** For marks within {@code area}. */
    Marks marks(Graphics2D g, Rectangle2D area);

    /** A canvas takes far longer over thousands of shapes than over one picture, which is as fine as the finest screen. */
    static Surface screen() {
        int scale = javafx.stage.Screen.getScreens().stream()
                .mapToInt(screen -> (int) Math.ceil(screen.getOutputScaleX()))
                .max()
                .orElse(1);
        return StampedImage.surface(scale);
    }
}
