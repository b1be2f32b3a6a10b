package org.sweepscope.views.export;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.review.Change;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.shared.Context;

/** Exports what Explore shows, and opens saved views. */
public final class ExportViewModel {
    private static final String SECTION = "export";

    /** As kept in the settings. A null palette follows the window. */
    record Setup(
            int width, int height, double scale, @Nullable Palette palette) {
        static Setup of(Page page, @Nullable Palette palette) {
            return new Setup(page.width(), page.height(), page.scale(), palette);
        }
    }

    private final Context context;
    private final ObservableValue<Figure> shown;
    private final ObservableValue<@Nullable Viewport> zoom;
    private final Consumer<SavedView> open;
    private Supplier<Optional<Report>> findings = Optional::empty;
    private Supplier<Optional<Change>> change = Optional::empty;

    /** {@code shown} holds null while there are no points. */
    public ExportViewModel(
            Context context,
            ObservableValue<Figure> shown,
            ObservableValue<@Nullable Viewport> zoom,
            Consumer<SavedView> open) {
        this.context = context;
        this.shown = shown;
        this.zoom = zoom;
        this.open = open;
    }

    /** Gives reports the findings of the open workspace. */
    public void reportFindings(Supplier<Optional<Report>> current) {
        findings = current;
    }

    /** Gives reports the change that is under review. */
    public void reportChange(Supplier<Optional<Change>> current) {
        change = current;
    }

    /** Asks where to write. An extension that the user types decides the type. */
    public void export(FileType type) {
        withTarget(
                "Export as a " + type.title(),
                type.extension(),
                (sheet, file) -> FileType.of(file).orElse(type).write(sheet, file));
    }

    public void writeReport() {
        Report report = findings.get().orElse(null);
        Change reviewed = change.get().orElse(null);
        withTarget(
                "Write a report",
                ".html",
                (sheet, file) -> new HtmlReport(
                                List.of(sheet), report, reviewed, sheet.page().palette(), sheet.today())
                        .write(file));
    }

    public void openView() {
        context.dialogs().chooseFiles("Open a saved view", "Saved views", List.of("*.yaml", "*.yml")).stream()
                .findFirst()
                .ifPresent(file -> context.tasks().run("Opening the view", progress -> ViewFile.read(file), saved -> {
                    Palette palette = saved.page().palette();
                    setUp(Setup.of(
                            saved.page(), setup().palette() == null && palette == windowPalette() ? null : palette));
                    open.accept(saved);
                }));
    }

    void copyImage(Consumer<BufferedImage> clipboard) {
        copy("the chart", sheet -> sheet.printout().image(), clipboard);
    }

    /** With tabs, which is what a spreadsheet splits pasted text at. */
    void copyPoints(Consumer<String> clipboard) {
        copy("the plotted points", sheet -> Csv.text(sheet.printout().drawing().table(), "\t"), clipboard);
    }

    Setup setup() {
        return context.settings().get(SECTION, Setup.class).orElse(Setup.of(Page.DEFAULT, null));
    }

    void setUp(Setup setup) {
        context.settings().put(SECTION, setup);
    }

    private <T> void copy(String what, Function<Sheet, T> content, Consumer<T> clipboard) {
        sheet().ifPresent(sheet -> context.tasks().run("Copying " + what, progress -> content.apply(sheet), made -> {
            clipboard.accept(made);
            context.tasks().tell("Copied " + what + ".");
        }));
    }

    private void withTarget(String title, String extension, BiConsumer<Sheet, Path> write) {
        sheet().ifPresent(sheet -> context.dialogs()
                .chooseTarget(title, suggestedName(sheet.figure().analysis()) + extension)
                .ifPresent(file -> context.tasks()
                        .run(
                                "Exporting",
                                progress -> {
                                    write.accept(sheet, file);
                                    return file;
                                },
                                written -> context.tasks().tell("Saved " + written + "."))));
    }

    private Optional<Sheet> sheet() {
        Figure figure = shown.getValue();
        if (figure == null) {
            context.tasks().tell("There is nothing to export: import some results first.");
            return Optional.empty();
        }
        Setup setup = setup();
        try {
            Page page = new Page(
                    setup.width(),
                    setup.height(),
                    setup.scale(),
                    Objects.requireNonNullElse(setup.palette(), windowPalette()));
            return Optional.of(new Sheet(figure, zoom.getValue(), page, LocalDate.now(ZoneId.systemDefault())));
        } catch (SweepscopeException e) {
            context.dialogs().error("The chart cannot be exported at this size", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private Palette windowPalette() {
        return Palette.of(context.theme().dark().get());
    }

    private static String suggestedName(Analysis analysis) {
        Benchmark benchmark = analysis.view().benchmark();
        return String.join(
                        "-",
                        benchmark.model(),
                        benchmark.workload().id(),
                        analysis.axes().x().id())
                .replaceAll("[^\\w.-]", "_");
    }
}
