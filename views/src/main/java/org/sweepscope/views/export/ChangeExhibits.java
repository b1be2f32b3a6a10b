package org.sweepscope.views.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.ComparisonDrawing;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.HistoryDrawing;
import org.sweepscope.views.chart.StepsDrawing;

/** The figures of a comparison, a history and the steps, for the window, the commands and saved views alike. */
@Internal
public final class ChangeExhibits {
    private ChangeExhibits() {}

    /** {@code view} is the one that was compared. */
    public static Exhibit of(View view, ComparisonDrawing drawing) {
        RunComparison comparison = drawing.comparison();
        return Exhibit.of(
                drawing,
                view,
                drawing.options(),
                new FigureKind.Comparison(
                        comparison.baseline().id(),
                        comparison.candidate().id(),
                        drawing.verdict().change().group().title()));
    }

    public static Exhibit of(HistoryDrawing drawing) {
        NamedHistory named = drawing.named();
        return Exhibit.of(
                drawing,
                named.view(),
                ChartOptions.DEFAULT.withTarget(named.history().target()),
                new FigureKind.History(named.threshold()));
    }

    public static Exhibit of(StepsDrawing drawing, double threshold) {
        List<Benchmark> benchmarks =
                drawing.views().keySet().stream().map(View::benchmark).toList();
        return Exhibit.of(
                drawing,
                drawing.views().keySet().iterator().next(),
                ChartOptions.DEFAULT,
                new FigureKind.Steps(
                        threshold,
                        benchmarks.stream().map(Benchmark::model).distinct().count() > 1,
                        benchmarks.stream().map(Benchmark::workload).distinct().count() > 1));
    }

    /** The front with this label, in any case; with none, the first. Throws {@link SweepscopeException} where there is no such. */
    public static FrontVerdict front(List<FrontVerdict> verdicts, @Nullable String label) {
        List<String> labels =
                verdicts.stream().map(each -> each.change().group().title()).toList();
        return verdicts.stream()
                .filter(each -> label == null || each.change().group().title().equalsIgnoreCase(label.strip()))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException(
                        labels.isEmpty()
                                ? "There is nothing to draw: neither side has a point on these axes."
                                : "Neither side has a front '" + label + "'. They have " + Words.list(labels) + "."));
    }

    static Drawing draw(
            FigureKind.Comparison kind,
            View view,
            BenchmarkPoints points,
            ChartOptions options,
            ConfigHistory configs) {
        RunComparison comparison = RunComparison.between(
                view,
                points,
                Snapshot.parseAmong(kind.before(), points.runs()),
                Snapshot.parseAmong(kind.after(), points.runs()));
        List<FrontVerdict> verdicts = FrontVerdict.of(comparison, configs.noise(points));
        return new ComparisonDrawing(comparison, front(verdicts, kind.front()), points, options);
    }

    static Drawing draw(
            FigureKind.History kind, View view, BenchmarkPoints points, ChartOptions options, ConfigHistory configs) {
        Double target = options.target();
        if (target == null) {
            throw new SweepscopeException(
                    "A history needs a target, and the view has none. Add one, such as --target 20ms.");
        }
        return new HistoryDrawing(NamedHistory.of(view, points, target, kind.threshold(), configs));
    }

    static Drawing draw(FigureKind.Steps kind, View view, SavedFigures.Sources sources) {
        Benchmark own = view.benchmark();
        Map<View, BenchmarkPoints> views = new LinkedHashMap<>();
        sources.store().benchmarks().forEach((benchmark, size) -> {
            if ((kind.allModels() || benchmark.model().equals(own.model()))
                    && (kind.allWorkloads() || benchmark.workload().equals(own.workload()))) {
                views.put(
                        View.of(benchmark)
                                .withFilters(view.filters())
                                .withPrices(view.prices())
                                .withLimits(view.limits())
                                .withDates(view.dates()),
                        new BenchmarkPoints(sources.store(), benchmark, size).within(view.dates()));
            }
        });
        return new StepsDrawing(StepReport.of(views, kind.threshold(), sources.history(), Progress.NONE), views);
    }
}
