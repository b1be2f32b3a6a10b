package org.sweepscope.views.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Viewport;

/**
 * All that is needed to draw a chart again, but for the points and the price table.
 *
 * @param tier the kind of price for cost metrics; null for the price table's own
 * @param zoom null for the whole figure
 */
public record SavedView(
        View view,
        Prices.@Nullable Tier tier,
        ChartOptions options,
        @Nullable Viewport zoom,
        Page page) {
    /** The view at these prices, in its own tier. */
    public View at(Prices prices) {
        return view.withPrices(tier == null ? prices : prices.withTier(tier));
    }

    public SavedView withPage(Page other) {
        return new SavedView(view, tier, options, zoom, other);
    }

    /** Throws {@link SweepscopeException} unless one of the benchmark's points passes the filters. */
    public void requireIn(List<Point> points) {
        if (points.stream().noneMatch(view.filters()::admits)) {
            throw new SweepscopeException("The view shows " + Names.benchmark(view.benchmark())
                    + (points.isEmpty()
                            ? ""
                            : " with " + String.join("; ", view.filters().describe()))
                    + ", and the database has no such results. Import them first.");
        }
    }
}
