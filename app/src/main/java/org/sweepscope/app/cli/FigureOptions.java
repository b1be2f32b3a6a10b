package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.AxisUnit;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.Printout;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Lets a command write its chart. The command asks {@link #wanted} before its work, and calls {@link #write} after it. */
@SuppressWarnings("NullAway.Init")
final class FigureOptions {
    private static final List<String> LOOKS =
            List.of("--title", "--subtitle", "--footer", "--x-range", "--y-range", "--theme", "--size", "--scale");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "Write the chart (.png, .svg, .pdf), its numbers (.csv, .parquet), its view (.yaml) or its view with its points (.zip).")
    private @Nullable Path output;

    @Option(names = "--title", paramLabel = "TEXT", description = "The chart's title; '' for none.")
    private @Nullable String title;

    @Option(names = "--subtitle", paramLabel = "TEXT", description = "The line under the title.")
    private @Nullable String subtitle;

    @Option(names = "--footer", paramLabel = "TEXT", description = "The notes under the chart. The credit stays.")
    private @Nullable String footer;

    @Option(
            names = "--x-range",
            paramLabel = "A:B",
            description = "The ends of the X axis, such as 5ms:40ms, :100 or 2026-01-01:. An open end fits the data.")
    private @Nullable String xRange;

    @Option(names = "--y-range", paramLabel = "A:B", description = "Likewise for Y.")
    private @Nullable String yRange;

    @Mixin
    final PageOptions page = new PageOptions();

    /** Whether a file is asked for. Throws where it may not be written, or where a chart's looks are given without one. */
    boolean wanted() {
        if (output == null) {
            Optional<String> idle = LOOKS.stream()
                    .filter(command.commandLine().getParseResult()::hasMatchedOption)
                    .findFirst();
            if (idle.isPresent()) {
                throw new ParameterException(command.commandLine(), idle.get() + " is for a chart. Add -o FILE.");
            }
            return false;
        }
        // Without this, AWT would connect to whatever DISPLAY names, and fail where that is gone.
        System.setProperty("java.awt.headless", "true");
        OutputFiles.checkChart(output, type(output));
        return true;
    }

    /** As {@link #wanted}, for a command that does nothing else. */
    void require() {
        if (output == null) {
            throw new ParameterException(command.commandLine(), "Missing required option: '--output=FILE'");
        }
        wanted();
    }

    /**
     * A chart holds one model and workload. Where the options leave that open, this takes the one that the window would open with,
     * of those that make a telling chart if any does, and says so.
     */
    Analysis choose(Map<View, BenchmarkPoints> views, Predicate<View> telling) {
        Map<View, BenchmarkPoints> preferred = new LinkedHashMap<>(views);
        preferred.keySet().removeIf(telling.negate());
        Analysis chosen =
                FirstView.among(preferred.isEmpty() ? views : preferred).orElseThrow();
        if (views.size() > 1) {
            command.commandLine()
                    .getErr()
                    .println("The chart is of " + Names.benchmark(chosen.view().benchmark())
                            + ". Choose another with --model and --workload.");
        }
        return chosen;
    }

    /** Gives the file that it wrote. */
    Path write(Exhibit exhibit) {
        return write(exhibit.printout(exhibit.view().page(), Styling.NONE, LocalDate.now(ZoneId.systemDefault())));
    }

    /** As the other {@code write}; a flag wins over the printout's own page and styling. */
    Path write(Printout printout) {
        Path file = Objects.requireNonNull(output, "wanted() comes first");
        Printout styled = styled(printout);
        type(file).write(styled, file);
        if (type(file).isPicture()) {
            styled.legibility().ifPresent(command.commandLine().getErr()::println);
        }
        return file;
    }

    Optional<Path> output() {
        return Optional.ofNullable(output);
    }

    /** With what the flags change. */
    Printout styled(Printout printout) {
        Styling own = printout.styling();
        Styling styling = own.withWords(
                        title == null ? own.title() : title,
                        subtitle == null ? own.subtitle() : subtitle,
                        footer == null ? own.footer() : footer)
                .withRanges(
                        range("--x-range", xRange, printout.drawing().xUnit(), own.x()),
                        range("--y-range", yRange, printout.drawing().yUnit(), own.y()));
        return printout.exhibit().printout(page.over(printout.page()), styling, printout.today());
    }

    private static AxisRange range(String flag, @Nullable String text, AxisUnit unit, AxisRange otherwise) {
        if (text == null) {
            return otherwise;
        }
        String[] ends = text.split(":", -1);
        if (ends.length != 2) {
            throw new SweepscopeException(
                    flag + " is '" + text + "', but must be two ends with a colon, such as 0:100, 10: or :100.");
        }
        try {
            return AxisRange.parse(ends[0], ends[1], unit);
        } catch (SweepscopeException e) {
            throw new SweepscopeException(flag + " is '" + text + "'. " + e.getMessage(), e);
        }
    }

    private static FileType type(Path file) {
        return FileType.of(file)
                .orElseThrow(() -> new SweepscopeException("The name " + file + " must end in one of "
                        + Stream.of(FileType.values()).map(FileType::extension).collect(Collectors.joining(", "))
                        + "."));
    }
}
