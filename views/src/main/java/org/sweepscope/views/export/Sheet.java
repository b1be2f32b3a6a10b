package org.sweepscope.views.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import org.jfree.chart.text.TextUtils;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.export.PlottedPoints;
import org.sweepscope.model.export.Table;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.ChartExport;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Viewport;

/**
 * A figure as it is to be exported.
 *
 * @param zoom null for the whole figure
 */
public record Sheet(Figure figure, @Nullable Viewport zoom, Page page, LocalDate today) {
    /** On a smaller page the titles would run into each other, so the whole chart shrinks. */
    private static final double LEAST_WIDTH = 800;

    private static final double LEAST_HEIGHT = 620;

    static {
        // JFreeChart would turn the rotated title of the Y axis into shapes, which cannot be searched or edited.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    public Sheet {
        zoom = zoom != null && zoom.suits(figure) ? zoom : null;
    }

    Caption caption() {
        return Caption.of(figure, zoom, today);
    }

    void draw(Graphics2D g) {
        double shrink = Math.min(1, Math.min(page.width() / LEAST_WIDTH, page.height() / LEAST_HEIGHT));
        g.scale(shrink, shrink);
        new ChartExport(figure, page.palette(), zoom, today).draw(g, page.width() / shrink, page.height() / shrink);
    }

    BufferedImage image() {
        BufferedImage image = page.blankImage();
        Graphics2D g = image.createGraphics();
        try {
            g.scale((double) image.getWidth() / page.width(), (double) image.getHeight() / page.height());
            draw(g);
        } finally {
            g.dispose();
        }
        return image;
    }

    Table table() {
        return PlottedPoints.of(figure.analysis(), figure.links(), Caption.source(figure.analysis()));
    }

    SavedView saved() {
        View view = figure.analysis().view();
        return new SavedView(view, view.usesPrices() ? view.prices().tier() : null, figure.options(), zoom, page);
    }
}
