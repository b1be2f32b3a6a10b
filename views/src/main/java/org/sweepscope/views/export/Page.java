package org.sweepscope.views.export;

import java.awt.image.BufferedImage;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.Palette;

/**
 * The size and colours of an exported chart.
 *
 * @param width in units: pixels of an SVG, and three quarters of a point in a PDF
 * @param scale a PNG's pixels per unit
 */
public record Page(int width, int height, double scale, Palette palette) {
    static final int MIN_WIDTH = 300;
    static final int MIN_HEIGHT = 240;
    static final int MAX_SIDE = 10_000;
    static final double MIN_SCALE = 0.1;
    static final double UNITS_PER_INCH = 96;
    static final float POINTS_PER_UNIT = 0.75f;
    private static final long MAX_PIXELS = 200_000_000;

    public static final Page DEFAULT = new Page(1100, 720, 2, Palette.LIGHT);

    /** Throws {@link SweepscopeException} for a page that cannot hold a chart. */
    public Page {
        if (width < MIN_WIDTH || height < MIN_HEIGHT || width > MAX_SIDE || height > MAX_SIDE) {
            throw new SweepscopeException("The size is " + width + "x" + height + ", but must be from " + MIN_WIDTH
                    + "x" + MIN_HEIGHT + " to " + MAX_SIDE + "x" + MAX_SIDE
                    + ". For a PNG with fewer or more pixels, change the scale.");
        }
        if (!Double.isFinite(scale) || scale < MIN_SCALE) {
            throw new SweepscopeException(
                    "The scale is " + scale + ", but must be a number from " + MIN_SCALE + " up.");
        }
    }

    /** Throws {@link SweepscopeException} where the picture would be too large to hold. */
    BufferedImage blankImage() {
        long across = Math.round(width * scale);
        long down = Math.round(height * scale);
        String size = "A picture of " + across + "x" + down + " pixels ";
        String advice = ". Choose a smaller scale, or SVG or PDF.";
        if ((double) across * down > MAX_PIXELS) {
            throw new SweepscopeException(
                    size + "is past the limit of " + MAX_PIXELS / 1_000_000 + " megapixels" + advice);
        }
        try {
            return new BufferedImage((int) across, (int) down, BufferedImage.TYPE_INT_RGB);
        } catch (OutOfMemoryError e) {
            throw new SweepscopeException(size + "does not fit in memory" + advice, e);
        }
    }
}
