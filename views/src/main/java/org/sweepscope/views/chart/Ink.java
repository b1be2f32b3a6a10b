package org.sweepscope.views.chart;

import java.awt.Color;
import java.util.List;
import org.sweepscope.model.core.Internal;

/** A colour of a {@link Diagram}, before a theme is chosen. */
@Internal
public enum Ink {
    BLUE(0),
    ORANGE(2),
    GREEN(1),
    PINK(4),
    VIOLET(5),
    BROWN(8),
    /** For what does not count, such as warm-up. */
    MUTED(-1),
    /** For what failed. */
    DANGER(-1);

    /** The colours that tell things of one kind apart. */
    public static final List<Ink> DISTINCT = List.of(BLUE, ORANGE, GREEN, PINK, VIOLET, BROWN);

    private final int hue;

    Ink(int hue) {
        this.hue = hue;
    }

    /** The colours repeat after the last of {@link #DISTINCT}. */
    public static Ink nth(int index) {
        return DISTINCT.get(index % DISTINCT.size());
    }

    /** As CSS writes it. */
    public String web(Palette palette) {
        return Palette.web(color(palette));
    }

    Color color(Palette palette) {
        return switch (this) {
            case MUTED -> palette.muted();
            case DANGER -> palette.danger();
            default -> palette.hue(hue);
        };
    }
}
