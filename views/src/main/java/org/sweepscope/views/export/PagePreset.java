package org.sweepscope.views.export;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.chart.Palette;

/** Sizes for where a figure goes. Those for paper give a PDF of the printed size, and a PNG of 600 dots to the inch. */
@Internal
public enum PagePreset {
    DEFAULT("Screen or report", 1100, 720, 2),
    COLUMN("Paper, one column (3.5 in)", 336, 432, 6.25),
    PAGE("Paper, page width (7 in)", 672, 480, 6.25),
    SLIDE("Slide (16:9)", 960, 540, 2),
    SOCIAL("Social post (square)", 600, 600, 2);

    private final String title;
    private final int width;
    private final int height;
    private final double scale;

    PagePreset(String title, int width, int height, double scale) {
        this.title = title;
        this.width = width;
        this.height = height;
        this.scale = scale;
    }

    /** In any case. */
    public static Optional<PagePreset> named(String id) {
        return Stream.of(values())
                .filter(preset -> preset.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public Page page(Palette palette) {
        return new Page(width, height, scale, palette);
    }
}
