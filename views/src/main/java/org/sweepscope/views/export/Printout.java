package org.sweepscope.views.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import org.jfree.chart.text.TextUtils;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.ChartExport;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Styling;

/**
 * A chart of any kind on its page, as {@link FileType} writes it.
 *
 * @param saved what draws it again
 */
@Internal
public record Printout(Drawing drawing, SavedFigure saved, LocalDate today) {
    /** On a smaller page the titles would run into each other, so the whole chart shrinks. */
    private static final double LEAST_WIDTH = 800;

    private static final double LEAST_HEIGHT = 620;

    static {
        // JFreeChart would turn the rotated title of the Y axis into shapes, which cannot be searched or edited.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    public Page page() {
        return saved.view().page();
    }

    public Styling styling() {
        return saved.styling();
    }

    /** Without its styling. */
    public Exhibit exhibit() {
        return new Exhibit(drawing, saved.view(), saved.kind());
    }

    Caption caption() {
        return drawing.caption(styling(), today).styled(styling());
    }

    void draw(Graphics2D g) {
        Page page = page();
        double shrink = Math.min(1, Math.min(page.width() / LEAST_WIDTH, page.height() / LEAST_HEIGHT));
        g.scale(shrink, shrink);
        new ChartExport(drawing, styling(), page.palette(), today)
                .draw(g, page.width() / shrink, page.height() / shrink);
    }

    BufferedImage image() {
        Page page = page();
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
}
