package org.sweepscope.views.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.Change;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;

/** One page with conclusions, charts, their tables and findings. It has no script and loads nothing. */
public final class HtmlReport {
    private static final int OPEN_FRONTS = 4;
    private static final int MOST_ROWS = 200;

    private final Html html = new Html();

    /** {@code findings} is null where no workspace was checked. */
    public HtmlReport(List<Sheet> sheets, @Nullable Report findings, Palette palette, LocalDate today) {
        this(sheets, findings, null, palette, today);
    }

    /** With a {@code change}, the findings open with the verdict on it. */
    public HtmlReport(
            List<Sheet> sheets, @Nullable Report findings, @Nullable Change change, Palette palette, LocalDate today) {
        this(palette, today, sheets.stream().map(Sheet::printout).toList(), findings, change);
    }

    /** Of figures of any kind. May be slow. */
    public HtmlReport(
            Palette palette,
            LocalDate today,
            List<Printout> figures,
            @Nullable Report findings,
            @Nullable Change change) {
        List<String> benchmarks = figures.stream()
                .flatMap(figure -> figure.drawing().results().stream())
                .map(points -> Names.benchmark(points.benchmark()))
                .distinct()
                .toList();
        String title = benchmarks.size() == 1 ? benchmarks.get(0) : "InferenceX benchmark report";
        html.raw("<!doctype html>\n");
        html.within("html lang='en' class='" + palette.name().toLowerCase(Locale.ROOT) + "'", () -> {
            html.within("head", () -> head(title));
            html.within("body", () -> {
                html.within("header", () -> header(title, today, figures));
                if (!figures.isEmpty() || findings != null) {
                    html.within(
                            "section id='conclusions'", () -> ConclusionSection.write(html, figures, findings, change));
                }
                for (int i = 0; i < figures.size(); i++) {
                    String id = "chart" + i;
                    Printout figure = figures.get(i);
                    html.within("section id='" + id + "'", () -> chart(figure, id, figures.size() == 1));
                }
                html.within("section id='findings'", () -> new FindingsSection(html).write(findings, change));
            });
        });
    }

    /** Writes the whole file or leaves it as it was. */
    public void write(Path file) {
        AtomicFiles.save(file, html.toString().getBytes(StandardCharsets.UTF_8));
    }

    private void head(String title) {
        html.raw("""
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                """);
        html.text("title", title);
        try (InputStream css = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            html.raw("<style>\n" + new String(css.readAllBytes(), StandardCharsets.UTF_8) + "</style>\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void header(String title, LocalDate today, List<Printout> figures) {
        html.text("h1", title);
        html.text(
                "p class='muted'",
                "Written with Sweepscope on " + today + "."
                        + (figures.isEmpty() ? " There are no results to chart." : ""));
        if (figures.stream().anyMatch(figure -> figure.drawing().synthetic())) {
            html.text("p class='warning'", Caption.SYNTHETIC);
        }
    }

    private void chart(Printout printout, String id, boolean alone) {
        html.text("h2", alone ? "Chart" : ConclusionSection.title(printout));
        Figure fronts = printout.drawing() instanceof FrontsDrawing drawing ? drawing.figure() : null;
        if (fronts != null && fronts.analysis().samples().isEmpty()) {
            html.text("p", fronts.account());
            return;
        }
        html.within("figure", () -> html.raw(Svg.text(alone ? printout : untitled(printout), id + "-")));
        if (fronts != null) {
            fronts(fronts, alone);
        } else {
            html.within("details", () -> numbers(printout.drawing().table()));
        }
    }

    /** The heading above it has its title. */
    private static Printout untitled(Printout printout) {
        Set<Styling.Part> hidden = EnumSet.of(Styling.Part.TITLE);
        hidden.addAll(printout.styling().hidden());
        return printout.exhibit().printout(printout.page(), printout.styling().withHidden(hidden), printout.today());
    }

    private void numbers(Table table) {
        int size = table.rows().size();
        html.within("summary", () -> {
            html.text("b", "The numbers");
            html.text(
                    "span class='muted'",
                    (size > MOST_ROWS ? "The first " + MOST_ROWS + " of " : "") + Words.count(size, "row"));
        });
        // A column that is empty throughout is there for scripts.
        List<Integer> filled = IntStream.range(0, table.columns().size())
                .filter(column -> table.rows().stream()
                        .anyMatch(row -> !cell(row.get(column)).isEmpty()))
                .boxed()
                .toList();
        html.table(
                filled.stream()
                        .map(column -> table.columns().get(column).name().replace('_', ' '))
                        .toList(),
                filled.size(),
                table.rows().stream()
                        .limit(MOST_ROWS)
                        .map(row -> filled.stream()
                                .map(column -> cell(row.get(column)))
                                .toList())
                        .toList());
    }

    private static String cell(@Nullable Object value) {
        return value instanceof Double number ? Names.number(number) : Objects.toString(value, "");
    }

    /** Among several charts the tables are folded, so that the next chart is near. */
    private void fronts(Figure figure, boolean alone) {
        Analysis analysis = figure.analysis();
        // With many GPUs the chart draws one front for each, so those are listed beside the finer ones.
        List<Front> fronts = Stream.concat(
                        analysis.view().by().contains(Facet.GPU)
                                ? analysis.gpuFronts().stream()
                                : Stream.<Front>empty(),
                        analysis.fronts().stream())
                .distinct()
                .toList();
        TargetSection.write(html, figure);
        if (fronts.size() > analysis.overallFronts().size()) {
            html.text("h3", "Overall front");
            analysis.overallFronts()
                    .forEach(front -> html.within(alone ? "details open" : "details", () -> front(front, figure)));
        }
        html.text("h3", Words.count(fronts.size(), "front"));
        for (Front front : fronts) {
            html.within(alone && fronts.size() <= OPEN_FRONTS ? "details open" : "details", () -> front(front, figure));
        }
    }

    private void front(Front front, Figure figure) {
        Axes axes = figure.analysis().axes();
        List<Sample> points = front.points();
        html.within("summary", () -> {
            html.text("b", name(front));
            html.text(
                    "span class='muted'",
                    points.size() + " of " + Words.count(front.members().size(), "point") + " · "
                            + range(points, Sample::x, axes.x()) + " · " + range(points, Sample::y, axes.y()));
        });
        boolean linked = figure.links().hasWorkspace();
        List<String> words = new ArrayList<>(List.of("GPU", "Layout", "Framework", "Precision", "Speculation", "Date"));
        if (linked) {
            words.add("Entry");
        }
        html.table(
                Stream.concat(
                                words.stream(),
                                Stream.of(
                                        "GPUs",
                                        "Conc.",
                                        axes.x().title(),
                                        axes.y().title()))
                        .toList(),
                words.size(),
                points.stream()
                        .map(sample -> {
                            List<String> cells = new ArrayList<>(
                                    cells(sample, figure.analysis().axes()));
                            if (linked) {
                                cells.add(words.size() - 1, figure.links().describe(sample.point()));
                            }
                            return cells;
                        })
                        .toList());
    }

    private static String range(List<Sample> points, ToDoubleFunction<Sample> value, Metric metric) {
        DoubleSummaryStatistics values = points.stream().mapToDouble(value).summaryStatistics();
        // A unit after the number is given once, but a sign before it belongs to each.
        String low = metric.format(values.getMin()).startsWith(metric.unit())
                ? metric.format(values.getMin())
                : metric.number(values.getMin());
        return (values.getMin() < values.getMax() ? low + " to " : "") + metric.format(values.getMax());
    }

    private static List<String> cells(Sample sample, Axes axes) {
        Point point = sample.point();
        return List.of(
                Facet.GPU.labelOf(point),
                Facet.LAYOUT.labelOf(point),
                Facet.FRAMEWORK.labelOf(point),
                Facet.PRECISION.labelOf(point),
                Facet.SPEC.of(point).equals("none") ? "None" : Facet.SPEC.labelOf(point),
                Objects.toString(point.run().date(), ""),
                Facet.GPUS.of(point),
                Integer.toString(point.conc()),
                axes.x().number(sample.x()),
                axes.y().number(sample.y()));
    }

    static String name(Front front) {
        return front.group().label().isEmpty() ? "All points" : front.group().label();
    }
}
