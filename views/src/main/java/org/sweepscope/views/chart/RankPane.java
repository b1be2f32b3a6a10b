package org.sweepscope.views.chart;

import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import org.jfree.chart.fx.ChartCanvas;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.results.Point;

/** A {@link RankDrawing} on screen, as tall as its rows need. A click on a bar or a cell gives its point. */
@Internal
public final class RankPane extends Region {
    /** A canvas is one texture, and graphics cards limit its size. */
    private static final double TALLEST = 2000;

    private final ChartCanvas canvas = ChartPane.canvas();

    public RankPane(RankDrawing drawing, Palette palette, Consumer<Point> chosen) {
        RankPlot plot = drawing.plot(palette, Styling.NONE);
        canvas.setChart(plot.chart());
        getChildren().add(canvas);
        setMinHeight(Math.min(TALLEST, plot.fullHeight()));
        setAccessibleText(String.join(" ", drawing.conclusion()));
        setOnMouseMoved(
                event -> setCursor(plot.pointAt(event.getX(), event.getY()).isPresent() ? Cursor.HAND : null));
        setOnMouseClicked(event -> plot.pointAt(event.getX(), event.getY()).ifPresent(chosen));
    }

    @Override
    protected void layoutChildren() {
        ChartPane.resize(canvas, this);
    }
}
