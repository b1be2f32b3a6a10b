package org.sweepscope.views.export;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;

/** The chart that a screen shows or a command has made, before the user gives it a page and a styling. */
@Internal
public record Exhibit(Drawing drawing, SavedView view, FigureKind kind) {
    /** {@code options} hold the target, where the kind has one. */
    public static Exhibit of(Drawing drawing, View view, ChartOptions options, FigureKind kind) {
        return new Exhibit(drawing, SavedView.of(view, options, null, Page.DEFAULT), kind);
    }

    /** With the part of the plane that the screen shows; null for all of it. */
    public Exhibit zoomed(@Nullable Viewport zoom) {
        return new Exhibit(
                drawing,
                new SavedView(view.view(), view.tier(), view.options(), zoom, view.page(), view.pinsPrices()),
                kind);
    }

    public Printout printout(Page page, Styling styling, LocalDate today) {
        return new Printout(drawing, new SavedFigure(view.withPage(page), kind, styling), today);
    }
}
