package org.sweepscope.views.export;

import java.util.function.Function;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Viewport;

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
        if (kind instanceof FigureKind.Fronts) {
            return fronts(saved, Analysis.of(view, points), sources);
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
