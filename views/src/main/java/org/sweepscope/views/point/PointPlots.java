package org.sweepscope.views.point;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.Explanation;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.DiagramDrawing;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.export.FigureKind;

/** The Point screen's plots as figures, for the window, {@code explain} and saved views. */
public final class PointPlots {
    private PointPlots() {}

    /** Throws {@link SweepscopeException} where the points have no such plot. */
    public static Exhibit of(Explanation explanation, PointSource source, String plot) {
        if (explanation.points().isEmpty() || explanation.points().size() > PointViewModel.MOST_POINTS) {
            throw new SweepscopeException("A plot holds from 1 to " + PointViewModel.MOST_POINTS + " points.");
        }
        PointStudy study = PointStudy.of(explanation, source);
        return of(study, plot).orElseThrow(() -> {
            List<String> offered =
                    pages(study).flatMap(DiagramPage::diagrams).map(Diagram::id).toList();
            return new SweepscopeException("These results give no plot '" + plot + "'. They give "
                    + (offered.isEmpty() ? "none" : Words.list(offered))
                    + ". Plots of requests and over time need the job's full artifact.");
        });
    }

    /** Slow. Looks for the points in {@code likely} first, and throws {@link SweepscopeException} where one is nowhere. */
    public static Exhibit of(FigureKind.PointPlot saved, Benchmark likely, PointSource source) {
        Map<String, Point> found = new HashMap<>();
        Stream.concat(Stream.of(likely), source.benchmarks().keySet().stream())
                .takeWhile(benchmark -> !found.keySet().containsAll(saved.points()))
                .forEach(benchmark -> source.points(benchmark).forEach(point -> found.put(point.id(), point)));
        List<Point> points = saved.points().stream()
                .map(id -> Optional.ofNullable(found.get(id))
                        .orElseThrow(() -> new SweepscopeException(
                                "The view shows the point " + id + ", which the database lacks. Import it first.")))
                .toList();
        return of(Explanation.of(points, source, ConfigHistory.NONE, Progress.NONE), source, saved.plot());
    }

    static Optional<Exhibit> of(PointStudy study, String plot) {
        return pages(study)
                .flatMap(page -> page.diagrams()
                        .filter(diagram -> diagram.id().equals(plot))
                        .map(diagram -> exhibit(study, page, diagram)))
                .findFirst();
    }

    private static Stream<DiagramPage> pages(PointStudy study) {
        return Stream.of(study.sweep(), study.requests(), study.series());
    }

    private static Exhibit exhibit(PointStudy study, DiagramPage page, Diagram diagram) {
        List<Point> points = study.points().stream().map(NamedPoint::point).toList();
        Point first = points.get(0);
        List<String> benchmarks = points.stream()
                .map(point -> Names.benchmark(Benchmark.of(point)))
                .distinct()
                .toList();
        List<String> notes = Stream.concat(
                        page.notesOnEach().stream(),
                        benchmarks.size() > 1
                                ? Stream.of("Points of different models or workloads are not comparable.")
                                : Stream.empty())
                .toList();
        DiagramDrawing drawing = new DiagramDrawing(
                diagram,
                first.deployment().model() + " c" + first.conc() + " " + diagram.id(),
                Words.list(benchmarks) + ": " + diagram.heading(),
                study.points().stream()
                        .map(point -> (points.size() > 1 ? point.name() + ": " : "") + NamedPoint.title(point.point())
                                + " · " + NamedPoint.setup(point.point()))
                        .collect(Collectors.joining("\n")),
                notes,
                page.points(),
                study.results());
        return Exhibit.of(
                drawing,
                View.of(Benchmark.of(first)),
                ChartOptions.DEFAULT,
                new FigureKind.PointPlot(points.stream().map(Point::id).toList(), diagram.id()));
    }
}
