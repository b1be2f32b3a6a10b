package org.sweepscope.views.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

/**
 * A figure with all that another machine needs to draw it.
 *
 * @param points also those that the figure hides or that newer runs replace, since its account and its noise come from them
 */
@Internal
public record SharedFigure(SavedFigure figure, List<Point> points) {
    /** Leaving out a value of these removes whole curves, and so changes nothing about the curves that stay. */
    private static final List<Facet> OF_CURVES =
            List.of(Facet.VENDOR, Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION, Facet.VARIANT);

    /** May be slow. Throws {@link SweepscopeException} for a figure that needs more than points. */
    public static SharedFigure of(Printout printout) {
        SavedFigure figure = SavedFigures.pin(printout);
        List<Point> points = printout.drawing().results().stream()
                .flatMap(own -> own.within(DateSpan.ALWAYS).all().stream())
                // The footer counts the points that the view's dates cannot place.
                .filter(point -> point.run().date() == null
                        || figure.view().view().dates().admits(point.run()))
                .toList();
        if (figure.kind() instanceof FigureKind.PointPlot || points.isEmpty()) {
            throw new SweepscopeException(
                    "This figure cannot be shared, since a shared file holds points and no requests or logs."
                            + " Send it as a picture, or send the job's files.");
        }
        return new SharedFigure(figure, points);
    }

    /** Reads a saved view, or the view in a shared file. */
    public static SavedFigure read(Path file) {
        return isNamedSo(file)
                ? ShareFile.view(file, in -> ViewFile.read(in, file.toString()))
                : ViewFile.readFigure(file);
    }

    /** Whether a file that was not offered as a view is one, rather than results. */
    public static boolean isView(Path file) {
        return FileType.of(file).orElse(null) == FileType.YAML || ShareFile.isOne(file);
    }

    /** Whether {@link #read} takes it for a shared file. */
    public static boolean isNamedSo(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(FileType.ZIP.extension()) || ShareFile.isOne(file);
    }

    /** Without the curves that the view's filters hide. */
    public SharedFigure filtered() {
        return new SharedFigure(
                figure, points.stream().filter(curveFilters()::admits).toList());
    }

    /** How many of its points {@link #filtered} leaves out. */
    public int hidden() {
        return points.size() - filtered().points().size();
    }

    private Filters curveFilters() {
        Filters own = figure.view().view().filters();
        Filters kept = Filters.NONE;
        for (Facet facet : OF_CURVES) {
            kept = kept.with(facet, own.values(facet));
        }
        return kept;
    }

    /** Tells the sender what the receiver gets. */
    public String report(Path file) {
        int hidden = hidden();
        return "Wrote " + file + " with " + contents() + "."
                + (hidden == 0 ? "" : " That includes " + Words.count(hidden, "point") + " that the filters hide.");
    }

    private String contents() {
        List<Benchmark> benchmarks = points.stream()
                .map(point -> new Benchmark(point.deployment().model(), point.workload()))
                .distinct()
                .toList();
        String data =
                Words.count(points.size(), points.stream().anyMatch(Point::synthetic) ? "synthetic point" : "point")
                        + " of "
                        + (benchmarks.size() == 1
                                ? Names.benchmark(benchmarks.get(0))
                                : Words.count(benchmarks.size(), "model"));
        return Words.list(
                figure.view().pinsPrices() ? List.of("the view", "the price table", data) : List.of("the view", data));
    }

    byte[] bytes() throws IOException {
        return ShareFile.bytes(ViewFile.bytes(figure), points);
    }

    /** Writes the whole file or leaves it as it was. */
    public void write(Path file) {
        try {
            AtomicFiles.write(file, bytes());
        } catch (IOException e) {
            throw SweepscopeException.cannot("write", file, e);
        }
    }
}
