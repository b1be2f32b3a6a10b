package org.sweepscope.views.chart;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.sweepscope.views.shared.Fonts;

/** The window's typeface for AWT. */
public final class ChartFonts {
    private static final Font REGULAR = load(Fonts.REGULAR, Font.PLAIN);
    private static final Font BOLD = load(Fonts.BOLD, Font.BOLD);

    private ChartFonts() {}

    /** Starts AWT's font system, which is slow, so that the first chart need not. */
    public static void preload() {
        width("0", 12, false);
    }

    static Font regular(float size, String text) {
        return able(REGULAR.deriveFont(size), text);
    }

    static Font bold(float size, String text) {
        return able(BOLD.deriveFont(size), text);
    }

    /** How wide a chart draws the text. */
    public static double width(String text, float size, boolean bold) {
        return (bold ? bold(size, text) : regular(size, text))
                .getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth();
    }

    /** A surface that measures text as every export sets it, whatever its scale. */
    public static Graphics2D ruler() {
        Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return g;
    }

    /** A font read from a file has no fallback for the glyphs that it lacks; the system's logical fonts do. */
    private static Font able(Font font, String text) {
        return font.canDisplayUpTo(text.replace('\n', ' ')) < 0
                ? font
                : new Font(Font.SANS_SERIF, font.getStyle(), font.getSize());
    }

    private static Font load(String resource, int style) {
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(resource), resource)) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(style);
        } catch (IOException | FontFormatException e) {
            // AWT copies the font to a temporary file, which a full disk refuses. The chart is still worth having.
            return new Font(Font.SANS_SERIF, style, 12);
        }
    }
}
