package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gathers marks in one picture. Each glyph is drawn once, and then stamped at the pixel that holds each mark. */
final class StampedImage implements Surface.Marks {
    private static final int OPAQUE = 255;
    private static final int TWO_CHANNELS = 0x00FF00FF;

    private final Graphics2D target;
    private final Rectangle bounds;
    private final int scale;
    private final BufferedImage image;
    private final int[] pixels;
    private final Function<Glyph, Stamp> stamps;

    /** The pixels that a glyph touches, from the one at its centre, and how much of each it covers. */
    private static final class Stamp {
        final int[] right;
        final int[] down;
        final int[] cover;

        Stamp(Glyph glyph, int scale) {
            int reach = (int) Math.ceil(glyph.reach() * scale);
            int side = 2 * reach + 1;
            BufferedImage drawn = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
            Graphics2D g = drawn.createGraphics();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            g.translate(side / 2.0, side / 2.0);
            g.scale(scale, scale);
            glyph.paint(g, 0, 0, Color.BLACK);
            g.dispose();
            int[] all = pixelsOf(drawn);
            int[] touched =
                    IntStream.range(0, all.length).filter(at -> all[at] != 0).toArray();
            right = IntStream.of(touched).map(at -> at % side - reach).toArray();
            down = IntStream.of(touched).map(at -> at / side - reach).toArray();
            cover = IntStream.of(touched).map(at -> all[at] >>> 24).toArray();
        }
    }

    /** {@code scale} is the picture's pixels for each of the target's. The surface keeps its stamps, and serves one thread. */
    static Surface surface(int scale) {
        Map<Glyph, Stamp> known = new HashMap<>();
        return (g, area) -> new StampedImage(
                g, area, scale, glyph -> known.computeIfAbsent(glyph, unseen -> new Stamp(glyph, scale)));
    }

    private StampedImage(Graphics2D target, Rectangle2D area, int scale, Function<Glyph, Stamp> stamps) {
        this.stamps = stamps;
        this.target = target;
        this.scale = scale;
        bounds = area.getBounds();
        image = new BufferedImage(
                Math.max(1, bounds.width * scale), Math.max(1, bounds.height * scale), BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = pixelsOf(image);
    }

    private static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    @Override
    public void add(Glyph glyph, double x, double y, Color color) {
        Stamp stamp = stamps.apply(glyph);
        int centreX = (int) ((x - bounds.x) * scale);
        int centreY = (int) ((y - bounds.y) * scale);
        int width = image.getWidth();
        int height = image.getHeight();
        int solid = color.getRGB() | (OPAQUE << 24);
        int alpha = color.getAlpha();
        for (int i = 0; i < stamp.cover.length; i++) {
            int column = centreX + stamp.right[i];
            int row = centreY + stamp.down[i];
            if (column >= 0 && column < width && row >= 0 && row < height) {
                int at = row * width + column;
                pixels[at] = mix(pixels[at], solid, stamp.cover[i] * alpha * 256 / (OPAQUE * OPAQUE));
            }
        }
    }

    /** Lays {@code share} 256ths of a colour over a pixel whose channels are multiplied by its alpha, two channels at a time. */
    private static int mix(int pixel, int solid, int share) {
        int redBlue = (solid & TWO_CHANNELS) * share + (pixel & TWO_CHANNELS) * (256 - share);
        int alphaGreen = ((solid >>> 8) & TWO_CHANNELS) * share + ((pixel >>> 8) & TWO_CHANNELS) * (256 - share);
        return ((redBlue >>> 8) & TWO_CHANNELS) | (alphaGreen & ~TWO_CHANNELS);
    }

    @Override
    public void finish() {
        target.drawImage(image, bounds.x, bounds.y, bounds.width, bounds.height, null);
    }
}
