package org.sweepscope.views.chart;

import java.awt.Color;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The chart's colours, matched to the window's light and dark themes. */
public enum Palette {
    LIGHT,
    DARK;

    /** Light and dark pairs, far apart in OKLab. The first nine, which the known GPUs have, are the farthest. */
    private static final int[][] HUES = {
        {0x0B69C7, 0x449EFF},
        {0x009E60, 0x25C27C},
        {0xE59500, 0xF7B32B},
        {0xD7301F, 0xFF5C47},
        {0xEA6FB6, 0xFF9BD2},
        {0x8420B4, 0xAE4FEE},
        {0x33383F, 0xE4E7EB},
        {0x14B4D4, 0x2FE0F0},
        {0x8A5A2B, 0xA67C52},
        {0x8672F0, 0xB0A6FF},
        {0x8F9A14, 0xC4E04A},
        {0x8E1B4B, 0xD6407E},
        {0x14602C, 0x4E8F3A},
        {0x3A7F88, 0x3C9099}
    };

    private static final List<String> GPUS =
            List.of("gb300", "b200", "gb200", "mi355x", "b300", "h200", "h100", "mi325x", "mi300x");

    public static Palette of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    /** A known GPU always has its own hue. Another keeps the one its name picks, unless a GPU before it took that. */
    static Map<String, Integer> hues(Collection<String> gpus) {
        Map<String, Integer> hues = new HashMap<>();
        int spare = HUES.length - GPUS.size();
        for (String gpu : new TreeSet<>(gpus)) {
            int hue = GPUS.indexOf(gpu);
            if (hue < 0) {
                int first = Math.floorMod(gpu.hashCode(), spare);
                hue = IntStream.range(0, spare)
                        .map(step -> GPUS.size() + (first + step) % spare)
                        .filter(free -> !hues.containsValue(free))
                        .findFirst()
                        .orElse(GPUS.size() + first);
            }
            hues.put(gpu, hue);
        }
        return hues;
    }

    /** The hues repeat after the last. */
    Color hue(int index) {
        return new Color(HUES[index % HUES.length][this == LIGHT ? 0 : 1]);
    }

    Color background() {
        return pick(0xFFFFFF, 0x0D1117);
    }

    Color text() {
        return pick(0x24292F, 0xE6EDF3);
    }

    Color muted() {
        return pick(0x57606A, 0x9AA4AF);
    }

    Color grid() {
        return pick(0xEAEEF2, 0x1F252D);
    }

    Color axis() {
        return pick(0xAFB8C1, 0x484F58);
    }

    Color danger() {
        return pick(0xCF222E, 0xF85149);
    }

    Color success() {
        return pick(0x1A7F37, 0x3FB950);
    }

    Color warning() {
        return pick(0x9A6700, 0xD29922);
    }

    /** A hue with enough contrast for small text. */
    Color ink(Color hue) {
        Color text = text();
        return new Color(
                (3 * hue.getRed() + text.getRed()) / 4,
                (3 * hue.getGreen() + text.getGreen()) / 4,
                (3 * hue.getBlue() + text.getBlue()) / 4);
    }

    /** The wide stroke under an overall front. A dark ground swallows more of a translucent colour. */
    Color band(Color hue) {
        return faded(hue, this == LIGHT ? 0.26 : 0.36);
    }

    /** For a point that is on no drawn front. */
    Color dominated(Color hue) {
        return faded(hue, this == LIGHT ? 0.4 : 0.5);
    }

    /** As CSS writes it. */
    public static String web(Color color) {
        return "#%06x".formatted(color.getRGB() & 0xFFFFFF);
    }

    static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }

    private Color pick(int light, int dark) {
        return new Color(this == LIGHT ? light : dark);
    }
}
