package org.sweepscope.views.chart;

import java.awt.Font;
import java.awt.Graphics2D;
import org.jfree.chart.ChartPanel;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.fx.overlay.OverlayFX;
import org.jfree.chart.panel.AbstractOverlay;

/**
 * The bridge skips setting the font that it used last, although each redraw starts from the canvas's own. So every drawing
 * ends with a font that none begins with.
 */
final class FontReset extends AbstractOverlay implements OverlayFX {
    private static final Font UNUSED = ChartFonts.regular(1, "");

    @Override
    public void paintOverlay(Graphics2D g, ChartCanvas canvas) {
        g.setFont(UNUSED);
    }

    @Override
    public void paintOverlay(Graphics2D g, ChartPanel panel) {
        // Swing does not use the bridge.
    }
}
