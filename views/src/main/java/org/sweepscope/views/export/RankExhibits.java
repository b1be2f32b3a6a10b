package org.sweepscope.views.export;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.rank.RankMatrix;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.RankBarsDrawing;
import org.sweepscope.views.chart.RankDrawing;
import org.sweepscope.views.chart.RankMatrixDrawing;

/** Between a ranking's drawing and the saved view that draws it again. */
@Internal
public final class RankExhibits {
    private RankExhibits() {}

    public static Exhibit of(RankDrawing drawing) {
        Ranking first = drawing.rankings().get(0);
        View view = first.analysis().view();
        boolean priced = view.usesPrices() || first.users() != null;
        return new Exhibit(
                drawing,
                new SavedView(
                        view,
                        priced ? view.prices().tier() : null,
                        ChartOptions.DEFAULT.withTarget(first.target()),
                        null,
                        Page.DEFAULT),
                new FigureKind.Ranking(first.users(), drawing instanceof RankMatrixDrawing));
    }

    /** May be slow. */
    public static RankDrawing draw(
            Analysis analysis, @Nullable Double target, FigureKind.Ranking kind, SavedFigures.Sources sources) {
        if (target == null) {
            throw new SweepscopeException("The view is of a ranking, and so needs a target, but it has none.");
        }
        Function<BenchmarkPoints, Noise> noise = sources.history()::noise;
        return kind.matrix()
                ? new RankMatrixDrawing(RankMatrix.of(analysis, target, sources.store(), noise))
                : new RankBarsDrawing(
                        Ranking.of(analysis, target, kind.users(), noise.apply(analysis.points())),
                        sources.links().apply(analysis));
    }
}
