package org.sweepscope.views.chart;

import java.awt.geom.Rectangle2D;
import java.util.Collection;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.text.FontSmoothingType;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.ui.RectangleEdge;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/** A {@link Drawing} on screen, with its legend. The wheel zooms, and a double click on the ground shows all of it again. */
@Internal
public final class DrawingCanvas extends Region {
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final Circle ring = new Circle(9);
    private final ObservableValue<Boolean> dark;
    private @Nullable Drawing drawing;
    private @Nullable Object selected;

    /** {@code clicked} gets what a mark stands for, such as a sample or a step. */
    public DrawingCanvas(ObservableValue<Boolean> dark, BiConsumer<Object, MouseEvent> clicked) {
        this.dark = dark;
        setMinSize(200, 140);
        canvas.setManaged(false);
        canvas.setOnMouseDragged(null);
        canvas.setOnScroll(this::zoom);
        canvas.getGraphicsContext2D().setFontSmoothingType(FontSmoothingType.GRAY);
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        ring.setStyle("-fx-fill: transparent; -fx-stroke: -color-fg-default; -fx-stroke-width: 1.5;");
        getChildren().addAll(canvas, ring);
        addEventHandler(
                MouseEvent.MOUSE_MOVED, move -> setCursor(subjectAt(move).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        setOnMouseClicked(click -> subjectAt(click).ifPresentOrElse(subject -> clicked.accept(subject, click), () -> {
            if (click.getClickCount() == 2) {
                redraw();
            }
        }));
        dark.subscribe((old, now) -> redraw());
    }

    public void show(Drawing shown) {
        drawing = shown;
        setAccessibleText("Chart: " + shown.name());
        redraw();
    }

    /** Rings the mark of this subject. */
    public void select(@Nullable Object subject) {
        selected = subject;
        Optional<Rectangle2D> place = hits().filter(hit -> hit.subject.equals(subject))
                .map(hit -> hit.getArea().getBounds2D())
                .findFirst();
        ring.setVisible(place.isPresent());
        place.ifPresent(box -> {
            ring.setCenterX(box.getCenterX());
            ring.setCenterY(box.getCenterY());
        });
    }

    private void redraw() {
        if (drawing != null) {
            Palette palette = Palette.of(dark.getValue());
            JFreeChart chart = drawing.chart(palette, Styling.NONE);
            chart.clearSubtitles();
            chart.addSubtitle(ChartExport.legend(drawing.legend(palette, Styling.NONE), palette));
            canvas.setChart(chart);
            select(selected);
        }
    }

    private Stream<Sketch.Hit> hits() {
        if (canvas.getRenderingInfo() == null) {
            return Stream.empty();
        }
        Collection<?> entities = canvas.getRenderingInfo().getEntityCollection().getEntities();
        return entities.stream().filter(Sketch.Hit.class::isInstance).map(Sketch.Hit.class::cast);
    }

    private Optional<Object> subjectAt(MouseEvent event) {
        return hits().filter(hit -> hit.getArea().contains(event.getX(), event.getY()))
                .reduce((under, over) -> over)
                .map(hit -> hit.subject);
    }

    private void zoom(ScrollEvent event) {
        JFreeChart chart = canvas.getChart();
        if (chart == null
                || canvas.getRenderingInfo() == null
                || !chart.getXYPlot().getRangeAxis().isVisible()) {
            return;
        }
        Rectangle2D area = canvas.getRenderingInfo().getPlotInfo().getDataArea();
        double factor = Math.pow(0.996, event.getDeltaY());
        DoubleUnaryOperator x = pixel -> chart.getXYPlot()
                .getDomainAxis()
                .java2DToValue(event.getX() + (pixel - event.getX()) * factor, area, RectangleEdge.BOTTOM);
        DoubleUnaryOperator y = pixel -> chart.getXYPlot()
                .getRangeAxis()
                .java2DToValue(event.getY() + (pixel - event.getY()) * factor, area, RectangleEdge.LEFT);
        Viewport next = new Viewport(
                x.applyAsDouble(area.getMinX()),
                x.applyAsDouble(area.getMaxX()),
                y.applyAsDouble(area.getMaxY()),
                y.applyAsDouble(area.getMinY()));
        if (next.usable() && area.contains(event.getX(), event.getY())) {
            ChartBuilder.show(chart, next);
            select(selected);
        }
    }

    @Override
    protected void layoutChildren() {
        if (ChartPane.resize(canvas, this)) {
            select(selected);
        }
    }
}
