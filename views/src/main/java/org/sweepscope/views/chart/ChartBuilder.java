package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.RenderingHints;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Metric;

/** Turns a figure into a JFreeChart. The screen shows it as it is; an export adds title, legend and credit. */
final class ChartBuilder {
    static final float LINE_WIDTH = 1.6f;
    static final float BAND_WIDTH = 7;
    static final BasicStroke BAND = Marker.PLAIN.stroke(BAND_WIDTH);

    private ChartBuilder() {}

    private static XYPlot plot(Figure figure, Panel panel, Palette palette, Surface surface) {
        Axes axes = figure.analysis().axes();
        XYPlot plot =
                new XYPlot(null, axis(axes.x(), figure.logX(), palette), axis(axes.y(), figure.logY(), palette), null);
        styled(plot, palette).setInsets(new RectangleInsets(8, 6, 2, 20));
        // The layers draw all data, but a plot with no renderer has no grid.
        plot.setRenderer(new XYLineAndShapeRenderer());
        plot.setDomainGridlinesVisible(figure.styling().shows(Styling.Part.GRID));
        plot.setRangeGridlinesVisible(figure.styling().shows(Styling.Part.GRID));
        plot.addAnnotation(new LineLayer(figure, panel, palette));
        plot.addAnnotation(new PointLayer(figure, panel, palette, surface));
        plot.addAnnotation(new DoubtLayer(figure, panel, palette));
        TargetLayer.of(figure, panel, palette).ifPresent(plot::addAnnotation);
        plot.addAnnotation(new LabelLayer(figure, panel, palette));
        return plot;
    }

    static JFreeChart build(Figure figure, Palette palette, @Nullable Viewport zoom, Surface surface) {
        Axes axes = figure.analysis().axes();
        Map<Panel, XYPlot> plots = new LinkedHashMap<>();
        figure.panels().forEach(panel -> plots.put(panel, plot(figure, panel, palette, surface)));
        XYPlot plot = figure.panels().get(0).facet() == null
                ? plots.values().iterator().next()
                : new PanelGrid(
                        plots, axis(axes.x(), figure.logX(), palette), axis(axes.y(), figure.logY(), palette), palette);

        JFreeChart chart = chart(plot, palette);
        show(chart, Objects.requireNonNullElse(zoom, figure.extent()));
        return chart;
    }

    static XYPlot styled(XYPlot plot, Palette palette) {
        plot.setBackgroundPaint(palette.background());
        plot.setOutlineVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(palette.grid());
        plot.setRangeGridlinePaint(palette.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        return plot;
    }

    static JFreeChart chart(Plot plot, Palette palette) {
        JFreeChart chart = new JFreeChart(null, null, plot, false);
        chart.setBackgroundPaint(palette.background());
        chart.getRenderingHints().put(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return chart;
    }

    /** Moves both axes with one redraw. */
    static void show(JFreeChart chart, Viewport viewport) {
        chart.setNotify(false);
        chart.getXYPlot().getDomainAxis().setRange(viewport.left(), viewport.right());
        chart.getXYPlot().getRangeAxis().setRange(viewport.bottom(), viewport.top());
        chart.setNotify(true);
    }

    static ValueAxis axis(Metric metric, boolean log, Palette palette) {
        String label = metric.title()
                + (metric.swept()
                        ? ""
                        : "  ·  " + (metric.better() == Direction.LOWER ? "lower" : "higher") + " is better")
                + (log ? "  ·  log scale" : "");
        return styled(Ticks.axis(metric, log), label, palette);
    }

    static ValueAxis styled(ValueAxis axis, String label, Palette palette) {
        axis.setAutoRange(false);
        axis.setLabel(label);
        axis.setLabelFont(ChartFonts.regular(12, label));
        axis.setLabelPaint(palette.text());
        axis.setLabelInsets(new RectangleInsets(5, 5, 5, 5));
        axis.setTickLabelFont(ChartFonts.regular(11, ""));
        axis.setTickLabelPaint(palette.muted());
        axis.setTickLabelInsets(new RectangleInsets(5, 4, 2, 6));
        axis.setTickMarksVisible(false);
        axis.setAxisLinePaint(palette.axis());
        axis.setAxisLineStroke(new BasicStroke(1));
        return axis;
    }
}
