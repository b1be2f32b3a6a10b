package org.sweepscope.app.cli;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.PagePreset;
import picocli.CommandLine.Option;

/** The size and theme of a chart. */
final class PageOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Option(names = "--theme", paramLabel = "THEME", description = "light (default) or dark.")
    private @Nullable Palette theme;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "The chart's size: WxH, or column, page, slide or social. Default: 1100x720.")
    private @Nullable String size;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "A PNG's pixels per unit of --size. Default: 2, and 600 dpi for column and page.")
    private @Nullable Double scale;

    /** The page, with what the flags change. */
    Page over(Page base) {
        String given = size;
        Page sized = given == null
                ? base
                : PagePreset.named(given)
                        .map(preset -> preset.page(base.palette()))
                        .orElseGet(() -> measured(given, base));
        return new Page(
                sized.width(),
                sized.height(),
                Objects.requireNonNullElse(scale, sized.scale()),
                Objects.requireNonNullElse(theme, sized.palette()));
    }

    private static Page measured(String size, Page base) {
        Matcher sides = SIZE.matcher(size);
        if (!sides.matches()) {
            throw new SweepscopeException("--size is '" + size
                    + "', but must be a width and a height, such as 1100x720, or one of "
                    + Stream.of(PagePreset.values()).map(PagePreset::id).collect(Collectors.joining(", ")) + ".");
        }
        return new Page(
                Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), base.scale(), base.palette());
    }
}
