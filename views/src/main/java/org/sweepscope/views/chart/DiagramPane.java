package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.sweepscope.model.core.Internal;

/** A {@link Diagram} on screen. */
@Internal
public final class DiagramPane extends Region {
    private final ChartCanvas canvas = ChartPane.canvas();
    private final ValueMarker cursor = new ValueMarker(Double.NaN);
    private final ValueAxis across;
    private final Range whole;

    public DiagramPane(Diagram diagram, Palette palette) {
        JFreeChart chart = DiagramBuilder.build(diagram, palette);
        across = chart.getXYPlot().getDomainAxis();
        whole = across.getRange();
        cursor.setPaint(palette.text());
        cursor.setStroke(new BasicStroke(1.2f));
        canvas.setChart(chart);
        getChildren().add(canvas);
        setAccessibleText((diagram.title() + " Diagram against " + diagram.x().title()).strip());
    }

    /** Tells the X that the user clicks. The wheel then zooms along X, and a double click shows all of it again. */
    public void setOnPicked(DoubleConsumer listener) {
        setCursor(Cursor.CROSSHAIR);
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                across.setRange(whole);
            } else {
                valueAt(event.getX()).ifPresent(listener);
            }
        });
        setOnScroll(this::zoom);
    }

    /** Draws a line through all strips at this X, for as long as the pane is on screen. NaN draws none. */
    public void showCursor(ObservableValue<Number> x) {
        List<XYPlot> strips = ((CombinedDomainXYPlot) canvas.getChart().getXYPlot()).getSubplots();
        strips.forEach(strip -> strip.addDomainMarker(cursor));
        x.when(sceneProperty().isNotNull()).subscribe(at -> {
            // Each strip would ask for a redraw of its own.
            canvas.getChart().setNotify(false);
            cursor.setValue(at.doubleValue());
            canvas.getChart().setNotify(true);
        });
    }

    private void zoom(ScrollEvent event) {
        valueAt(event.getX()).ifPresent(at -> {
            double factor = Math.pow(0.996, event.getDeltaY());
            double low = Math.max(whole.getLowerBound(), at + (across.getLowerBound() - at) * factor);
            double high = Math.min(whole.getUpperBound(), at + (across.getUpperBound() - at) * factor);
            if (high - low > whole.getLength() / 1000) {
                across.setRange(low, high);
            }
        });
        event.consume();
    }

    private OptionalDouble valueAt(double pixel) {
        if (canvas.getRenderingInfo() == null
                || canvas.getRenderingInfo().getPlotInfo().getSubplotCount() == 0) {
            return OptionalDouble.empty();
        }
        Rectangle2D area =
                canvas.getRenderingInfo().getPlotInfo().getSubplotInfo(0).getDataArea();
        return pixel < area.getMinX() || pixel > area.getMaxX()
                ? OptionalDouble.empty()
                : OptionalDouble.of(across.java2DToValue(pixel, area, RectangleEdge.BOTTOM));
    }

    @Override
    protected void layoutChildren() {
        ChartPane.resize(canvas, this);
    }
}
