package org.sweepscope.views.chart;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.fx.ChartCanvas;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.shared.Ui;

/** A {@link Drawing} on screen, with its legend. It pans and zooms as Explore's chart does. */
@Internal
public final class DrawingCanvas extends Region {
    private final ChartCanvas canvas = ChartPane.canvas();
    private final Circle ring = Ui.styled(new Circle(9), "selection-ring");
    private final Region focusFrame = Ui.styled(new Region(), "focus-frame");
    private final Label readout = Ui.styled(new Label(), "hover-card");
    private final ObservableValue<Boolean> dark;
    private final Property<@Nullable Viewport> zoom;
    private BiConsumer<Object, MouseEvent> clicked;
    private @Nullable Drawing drawing;
    private @Nullable Object selected;

    /**
     * @param zoom holds null while all of the drawing shows
     * @param opened gets what a mark stands for, such as a sample or a step, on a click or Enter
     */
    public DrawingCanvas(ObservableValue<Boolean> dark, Property<@Nullable Viewport> zoom, Consumer<Object> opened) {
        this.dark = dark;
        this.zoom = zoom;
        clicked = (subject, click) -> opened.accept(subject);
        ZoomGestures gestures = new ZoomGestures(zoom, at -> frame());
        getStyleClass().add("chart-pane");
        getStylesheets().add(Ui.stylesheet(DrawingCanvas.class, "chart.css"));
        setFocusTraversable(true);
        setMinSize(200, 140);
        getChildren().add(canvas);
        for (Node node : List.of(focusFrame, ring, gestures.box, readout)) {
            node.setManaged(false);
            node.setMouseTransparent(true);
            node.setVisible(node.equals(focusFrame));
            getChildren().add(node);
        }
        setOnMouseMoved(move -> setCursor(subjectAt(move).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        setOnMousePressed(event -> {
            requestFocus();
            gestures.press(event);
        });
        setOnMouseDragged(gestures::drag);
        setOnMouseReleased(event -> gestures.release());
        setOnMouseClicked(this::click);
        setOnScroll(gestures::scroll);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && selected != null) {
                opened.accept(selected);
                event.consume();
            } else if (!event.isShortcutDown() && !event.isAltDown()) {
                gestures.key(event, ring, this::step);
            }
        });
        dark.subscribe((old, now) -> redraw());
        zoom.subscribe((old, now) -> {
            if (now == null) {
                redraw();
            } else {
                applyZoom();
            }
        });
    }

    /** Receives a click on a mark, which then no longer opens it. */
    public void setOnMarkClicked(BiConsumer<Object, MouseEvent> listener) {
        clicked = listener;
    }

    public void show(Drawing shown) {
        drawing = shown;
        setAccessibleText("Chart: " + shown.name() + ". Left and right step through the marks, and Enter opens one.");
        redraw();
    }

    /** Rings the mark of this subject. */
    public void select(@Nullable Object subject) {
        selected = subject;
        readout.setVisible(false);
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
            applyZoom();
        }
    }

    private void applyZoom() {
        Viewport part = zoom.getValue();
        if (part != null && canvas.getChart() != null) {
            ChartBuilder.show(canvas.getChart(), part);
        }
        select(selected);
    }

    private void click(MouseEvent click) {
        if (click.isStillSincePress()) {
            subjectAt(click).ifPresentOrElse(subject -> clicked.accept(subject, click), () -> {
                if (click.getClickCount() == 2) {
                    zoom.setValue(null);
                }
            });
        }
    }

    /** To the next mark in view from left to right, or to the next bar, and says what it is. */
    private void step(int way) {
        boolean bars = frame().isEmpty();
        Map<Object, String> stops = new LinkedHashMap<>();
        hits().sorted(Comparator.comparingDouble(
                        hit -> bars ? 0 : hit.getArea().getBounds2D().getX()))
                .forEachOrdered(hit -> stops.putIfAbsent(hit.subject, hit.getToolTipText()));
        List<Object> subjects = new ArrayList<>(stops.keySet());
        if (!subjects.isEmpty()) {
            int index = subjects.indexOf(selected);
            Object next = subjects.get(index < 0 ? 0 : Math.floorMod(index + way, subjects.size()));
            select(next);
            readout.setText(stops.get(next));
            readout.applyCss();
            readout.autosize();
            readout.relocate(
                    ChartPane.beside(ring.getCenterX(), readout.getWidth(), getWidth()),
                    ChartPane.beside(ring.getCenterY(), readout.getHeight(), getHeight()));
            readout.setVisible(true);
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

    /** Empty for bars, which have no vertical axis to move along. */
    private Optional<PlotFrame> frame() {
        JFreeChart chart = canvas.getChart();
        if (chart == null
                || canvas.getRenderingInfo() == null
                || !chart.getXYPlot().getRangeAxis().isVisible()) {
            return Optional.empty();
        }
        return Optional.of(PlotFrame.of(
                chart.getXYPlot(), canvas.getRenderingInfo().getPlotInfo().getDataArea()));
    }

    @Override
    protected void layoutChildren() {
        focusFrame.resize(getWidth(), getHeight());
        if (ChartPane.resize(canvas, this)) {
            select(selected);
        }
    }
}
