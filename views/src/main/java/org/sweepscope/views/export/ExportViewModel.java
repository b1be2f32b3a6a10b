package org.sweepscope.views.export;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.review.Change;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.shared.Context;

/** Exports the chart that a screen shows. For Explore, it also writes reports and opens saved views. */
public final class ExportViewModel {
    private static final String SECTION = "export";

    /** As kept in the settings. A null palette follows the window. */
    record Setup(
            int width, int height, double scale, @Nullable Palette palette) {
        static Setup of(Page page, @Nullable Palette palette) {
            return new Setup(page.width(), page.height(), page.scale(), palette);
        }
    }

    /** What a styling is kept for. Another filter keeps it; another model or metric would make its words and ranges wrong. */
    private record Subject(
            FigureKind kind,
            Benchmark benchmark,
            @Nullable Metric x,
            @Nullable Metric y) {
        static Subject of(SavedView saved, FigureKind kind) {
            return new Subject(
                    kind,
                    saved.view().benchmark(),
                    saved.view().x(),
                    saved.view().y());
        }
    }

    private final Map<Subject, Styling> stylings = new HashMap<>();
    /** A saved figure that no screen shows, for the export dialog. */
    final ObjectProperty<@Nullable FigureForm> opened = new SimpleObjectProperty<>();

    private final Context context;
    private @Nullable ViewOpener opener;
    private final Supplier<Optional<Exhibit>> shown;
    private final @Nullable Consumer<SavedView> open;
    private Supplier<Optional<Report>> findings = Optional::empty;
    private Supplier<Optional<Change>> change = Optional::empty;
    private @Nullable Supplier<SavedPrintouts> savedViews;

    /** {@code shown} holds null while there are no points. */
    public ExportViewModel(
            Context context,
            ObservableValue<Figure> shown,
            ObservableValue<@Nullable Viewport> zoom,
            Consumer<SavedView> open) {
        this.context = context;
        this.shown = () -> Optional.ofNullable(shown.getValue())
                .map(figure -> new Sheet(figure, zoom.getValue(), Page.DEFAULT, today())
                        .printout()
                        .exhibit());
        this.open = open;
        readsFrom(() -> new ResultStore(context.settings().home().database()), shared -> {});
    }

    /** For any other screen. {@code shown} is asked on the JavaFX thread, and is empty while there is no chart. */
    public ExportViewModel(Context context, Supplier<Optional<Exhibit>> shown) {
        this.context = context;
        this.shown = shown;
        this.open = null;
    }

    /** Whether this is Explore's, with reports and saved views to open. */
    boolean explores() {
        return open != null;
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
        printout().ifPresent(printout -> export(printout, type));
    }

    void export(Printout printout, FileType type) {
        withTarget(
                "Export as a " + type.title(),
                fileName(printout) + type.extension(),
                file -> FileType.of(file).orElse(type).write(printout, file));
    }

    /** The export dialog's state for the chart on screen. Its changes hold for all later exports of that chart. */
    Optional<FigureForm> edit() {
        return printout().map(this::form);
    }

    private FigureForm form(Printout start) {
        return new FigureForm(
                start,
                new PageForm(start.page(), setup().palette(), windowPalette(), this::setUp),
                context.tasks(),
                styling -> stylings.put(
                        Subject.of(start.saved().view(), start.saved().kind()), styling));
    }

    ObservableValue<String> notice() {
        return context.tasks().notice();
    }

    /** Lets reports take saved views. {@code current} is asked on the JavaFX thread. */
    public void reportSaved(Supplier<SavedPrintouts> current) {
        savedViews = current;
    }

    public void writeReport() {
        printout()
                .ifPresent(printout ->
                        writeReport(fileName(printout), printout.page().palette(), () -> List.of(printout)));
    }

    /** Asks for saved views of any kind, and then where to write their report. */
    public void writeReportOfViews() {
        SavedPrintouts printouts =
                Objects.requireNonNull(savedViews, "reportSaved comes first").get();
        List<Path> files = context.dialogs()
                .chooseFiles("Choose the report's saved views", "Saved views", List.of("*.yaml", "*.yml", "*.zip"));
        Palette palette = page().palette();
        if (!files.isEmpty()) {
            writeReport("report", palette, () -> printouts.draw(files, palette, today()));
        }
    }

    private void writeReport(String name, Palette palette, Supplier<List<Printout>> figures) {
        Report report = findings.get().orElse(null);
        Change reviewed = change.get().orElse(null);
        withTarget(
                "Write a report",
                name + ".html",
                file -> new HtmlReport(palette, today(), figures.get(), report, reviewed).write(file));
    }

    /** Names the results that the window shows. {@code showDatabase} makes the window show the points of a shared one. */
    public void readsFrom(Supplier<PointSource> results, Consumer<Path> showDatabase) {
        opener = new ViewOpener(context, results, showDatabase);
    }

    public void openView() {
        context
                .dialogs()
                .chooseFiles("Open a saved view", "Saved and shared views", List.of("*.yaml", "*.yml", "*.zip"))
                .stream()
                .findFirst()
                .ifPresent(this::openView);
    }

    /** Explore takes the view's choices. A figure of another kind also opens in the export dialog, as it was saved. */
    public void openView(Path file) {
        Objects.requireNonNull(opener, "Only Explore opens views").open(file, read -> {
            SavedFigure figure = read.figure();
            SavedView saved = figure.view();
            stylings.put(Subject.of(saved, figure.kind()), figure.styling());
            Palette palette = saved.page().palette();
            setUp(Setup.of(saved.page(), setup().palette() == null && palette == windowPalette() ? null : palette));
            Objects.requireNonNull(open, "Only Explore opens views").accept(saved);
            if (read.drawing() != null) {
                opened.set(form(new Printout(read.drawing(), figure, today())));
            }
        });
    }

    /** Says what the file holds, since that is more than the chart shows. */
    void share(boolean filtered) {
        printout()
                .ifPresent(printout -> context.dialogs()
                        .chooseTarget(
                                "Share the view with its prices and points",
                                fileName(printout) + FileType.ZIP.extension())
                        .ifPresent(file -> context.tasks()
                                .run(
                                        "Sharing",
                                        progress -> {
                                            SharedFigure whole = SharedFigure.of(printout);
                                            SharedFigure shared = filtered ? whole.filtered() : whole;
                                            shared.write(file);
                                            return shared.report(file);
                                        },
                                        context.tasks()::tell)));
    }

    void copyImage(Consumer<BufferedImage> clipboard) {
        copy("the chart", Printout::image, clipboard);
    }

    /** With tabs, which is what a spreadsheet splits pasted text at. */
    void copyPoints(Consumer<String> clipboard) {
        copy("the plotted points", printout -> Csv.text(printout.table(), "\t"), clipboard);
    }

    Setup setup() {
        return context.settings().get(SECTION, Setup.class).orElse(Setup.of(Page.DEFAULT, null));
    }

    void setUp(Setup setup) {
        context.settings().put(SECTION, setup);
    }

    private <T> void copy(String what, Function<Printout, T> content, Consumer<T> clipboard) {
        printout()
                .ifPresent(printout -> context.tasks()
                        .run("Copying " + what, progress -> content.apply(printout), made -> {
                            clipboard.accept(made);
                            context.tasks().tell("Copied " + what + ".");
                        }));
    }

    private void withTarget(String title, String name, Consumer<Path> write) {
        context.dialogs()
                .chooseTarget(title, name)
                .ifPresent(file -> context.tasks()
                        .run(
                                "Exporting",
                                progress -> {
                                    write.accept(file);
                                    return file;
                                },
                                written -> context.tasks().tell("Saved " + written + ".")));
    }

    private static String fileName(Printout printout) {
        return printout.drawing().name().replace(' ', '-').replaceAll("[^\\w.-]", "_");
    }

    private Optional<Printout> printout() {
        Exhibit exhibit = shown.get().orElse(null);
        if (exhibit == null) {
            context.tasks().tell("There is nothing to export: this screen shows no chart.");
            return Optional.empty();
        }
        Styling styling = stylings.getOrDefault(Subject.of(exhibit.view(), exhibit.kind()), Styling.NONE);
        return Optional.of(exhibit.printout(page(), styling, today()));
    }

    private Page page() {
        Setup setup = setup();
        Palette palette = Objects.requireNonNullElse(setup.palette(), windowPalette());
        try {
            return new Page(setup.width(), setup.height(), setup.scale(), palette);
        } catch (SweepscopeException edited) {
            // Only a hand in the settings file gives such a size, and the dialog that mends it needs a page to open.
            context.dialogs()
                    .error(
                            "The export size in the settings is replaced by the default",
                            String.valueOf(edited.getMessage()));
            Page page = PagePreset.DEFAULT.page(palette);
            setUp(Setup.of(page, setup.palette()));
            return page;
        }
    }

    private Palette windowPalette() {
        return Palette.of(context.theme().dark().get());
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }
}
