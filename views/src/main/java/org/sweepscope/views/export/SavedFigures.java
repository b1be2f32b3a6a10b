package org.sweepscope.views.export;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.point.PointPlots;

/** Draws a saved figure of any kind again. */
@Internal
public final class SavedFigures {
    /**
     * What a figure is drawn from.
     *
     * @param prices for a view that pins none
     * @param links gives the workspace's findings about an analysis' points
     */
    public record Sources(PointSource store, Prices prices, ConfigHistory history, Function<Analysis, Links> links) {
        /** With no workspace. */
        public Sources(PointSource store, Prices prices) {
            this(store, prices, ConfigHistory.NONE, analysis -> Links.NONE);
        }
    }

    private SavedFigures() {}

    /** The figure with all that could differ later or elsewhere fixed as it is now: prices, scales and the last day. May be slow. */
    public static SavedFigure pin(Printout printout) {
        SavedFigure figure = printout.saved();
        SavedView saved = figure.view();
        View view = saved.view();
        LocalDate last = printout.drawing().results().stream()
                .flatMap(points -> points.runs().stream())
                .flatMap(run -> Stream.ofNullable(run.date()))
                .max(Comparator.naturalOrder())
                .orElse(printout.today());
        ChartOptions options = printout.drawing() instanceof FrontsDrawing fronts
                ? saved.options()
                        .withLog(fronts.figure().logX(), fronts.figure().logY())
                : saved.options();
        boolean priced = view.usesPrices() || figure.kind().needsPrices();
        return new SavedFigure(
                new SavedView(
                        view.withDates(view.dates().pinnedAt(last)),
                        saved.tier(),
                        options,
                        // A saved zoom is in Explore's metrics, so that of any other kind is kept as its ranges.
                        printout.drawing() instanceof FrontsDrawing ? saved.zoom() : null,
                        saved.page(),
                        priced),
                figure.kind(),
                printout.zoomed());
    }

    /** What the reader should know of the view's pins, in whole sentences. May be slow. */
    public static List<String> pinNotices(SavedFigure figure, Path priceFile, BenchmarkPoints points) {
        View view = figure.view().view();
        List<String> notices = new ArrayList<>();
        Prices prices = view.prices();
        if ((view.usesPrices() || figure.kind().needsPrices()) && differ(prices, priceFile)) {
            notices.add("The view uses its own prices of " + prices.date()
                    + ", which differ from yours. Your price table is unchanged.");
        }
        int later = laterPoints(view, points);
        if (later > 0) {
            notices.add("The view shows the results as of " + view.dates().asOf() + ", without "
                    + Words.count(later, "later point") + ".");
        }
        return notices;
    }

    private static boolean differ(Prices prices, Path priceFile) {
        try {
            return !prices.gpus().equals(PriceFile.read(priceFile).gpus());
        } catch (SweepscopeException broken) {
            // A view with its own prices does not need the table, and others have already reported it.
            return true;
        }
    }

    /** How many of the benchmark's points the view's pinned date keeps out. */
    public static int laterPoints(View view, BenchmarkPoints points) {
        DateSpan dates = view.dates();
        return dates.pinned()
                ? points.within(dates.withAsOf(null)).size()
                        - points.within(dates).size()
                : 0;
    }

    /** May be slow. Throws {@link SweepscopeException} where the store lacks the figure's results. */
    public static Drawing draw(SavedFigure figure, Sources sources) {
        SavedView saved = figure.view();
        View view = saved.at(sources.prices());
        PointSource store = sources.store();
        BenchmarkPoints whole =
                new BenchmarkPoints(store, view.benchmark(), store.benchmarks().getOrDefault(view.benchmark(), 0));
        saved.requireIn(whole.decisiveFor(view.filters()));
        BenchmarkPoints points = whole.within(view.dates());
        FigureKind kind = figure.kind();
        if (kind instanceof FigureKind.PointPlot plot) {
            return PointPlots.of(plot, view.benchmark(), store).drawing();
        }
        if (kind instanceof FigureKind.Comparison sides) {
            return ChangeExhibits.draw(sides, view, points, saved.options(), sources.history());
        }
        if (kind instanceof FigureKind.History history) {
            return ChangeExhibits.draw(history, view, points, saved.options(), sources.history());
        }
        if (kind instanceof FigureKind.Steps steps) {
            return ChangeExhibits.draw(steps, view, sources);
        }
        if (kind instanceof FigureKind.Fronts) {
            return fronts(saved, Analysis.of(view, points), sources);
        }
        if (kind instanceof FigureKind.Ranking ranking) {
            return RankExhibits.draw(Analysis.of(view, points), saved.options().target(), ranking, sources);
        }
        throw new SweepscopeException(
                "A saved view of the kind " + kind.getClass().getSimpleName() + " cannot be drawn.");
    }

    private static Drawing fronts(SavedView saved, Analysis analysis, Sources sources) {
        Figure figure = new Figure(analysis, saved.options(), sources.links().apply(analysis));
        Viewport zoom = saved.zoom();
        return new FrontsDrawing(figure, zoom != null && zoom.suits(figure) ? zoom : null);
    }
}
