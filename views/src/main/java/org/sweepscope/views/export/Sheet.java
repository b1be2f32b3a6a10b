package org.sweepscope.views.export;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;

/**
 * A figure as it is to be exported.
 *
 * @param zoom null for the whole figure
 */
public record Sheet(Figure figure, @Nullable Viewport zoom, Page page, LocalDate today) {
    public Sheet {
        zoom = zoom != null && zoom.suits(figure) ? zoom : null;
    }

    public Printout printout() {
        return new Printout(
                new FrontsDrawing(figure, zoom),
                new SavedFigure(saved(), new FigureKind.Fronts(), Styling.NONE),
                today);
    }

    SavedView saved() {
        return SavedView.of(figure.analysis().view(), figure.options(), zoom, page);
    }
}
