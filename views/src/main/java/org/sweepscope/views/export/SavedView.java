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
 * All that is needed to draw a chart again, but for the points.
 *
 * @param tier the kind of price for cost metrics; null for the price table's own
 * @param zoom null for the whole figure
 * @param pinsPrices whether the view's own prices stand, rather than the reader's
 */
public record SavedView(
        View view,
        Prices.@Nullable Tier tier,
        ChartOptions options,
        @Nullable Viewport zoom,
        Page page,
        boolean pinsPrices) {
    /** At the reader's prices. */
    public SavedView(View view, Prices.@Nullable Tier tier, ChartOptions options, @Nullable Viewport zoom, Page page) {
        this(view, tier, options, zoom, page, false);
    }

    /** In the tier of the view's own prices, if it uses them. */
    public static SavedView of(View view, ChartOptions options, @Nullable Viewport zoom, Page page) {
        return new SavedView(view, view.usesPrices() ? view.prices().tier() : null, options, zoom, page);
    }

    /** The view in its own tier, at these prices unless it pins its own. */
    public View at(Prices prices) {
        Prices table = pinsPrices ? view.prices() : prices;
        return view.withPrices(tier == null ? table : table.withTier(tier));
    }

    public SavedView withView(View other) {
        return new SavedView(other, tier, options, zoom, page, pinsPrices);
    }

    public SavedView withPage(Page other) {
        return new SavedView(view, tier, options, zoom, other, pinsPrices);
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
