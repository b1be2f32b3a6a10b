package org.sweepscope.views.chart;

import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.text.FontSmoothingType;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.plot.XYPlot;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.views.shared.Ui;

/**
 * The chart on screen. Hover and selection are nodes above the canvas, so neither redraws it; and they come from a search
 * for the nearest point, so they also find the points that a crowded chart does not draw.
 */
public final class ChartPane extends Region {
    private static final double REACH = 14;
    private static final double GRIP = 5;
    private static final double KEY_NUDGE = 8;

    private final ChartCanvas canvas = canvas();
    private final Surface surface = Surface.screen();
    private final Circle hoverRing = Ui.styled(new Circle(8), "hover-ring");
    private final Circle selectionRing = Ui.styled(new Circle(9), "selection-ring");
    private final PinLayer pins = new PinLayer();
    private final Region focusFrame = Ui.styled(new Region(), "focus-frame");
    private final StackPane card = Ui.id("hover-card", Ui.styled(new StackPane(), "hover-card"));
    private final Property<@Nullable Sample> selected;
    private final Property<@Nullable Viewport> zoom;
    private final Function<Sample, Node> describe;
    private final ZoomGestures gestures;
    private @Nullable Figure figure;
    private DoubleConsumer moveTarget = value -> {};
    private BiConsumer<Sample, MouseEvent> clicked = (sample, event) -> {};
    private boolean draggingTarget;

    /** {@code zoom} holds null while the whole figure shows. {@code describe} makes the content of the hover card. */
    public ChartPane(
            Property<@Nullable Sample> selected, Property<@Nullable Viewport> zoom, Function<Sample, Node> describe) {
        this.selected = selected;
        this.zoom = zoom;
        this.describe = describe;
        gestures = new ZoomGestures(zoom, at -> projection(at.getX(), at.getY()).map(Projection::frame));
        getStyleClass().add("chart-pane");
        getStylesheets().add(Ui.stylesheet(ChartPane.class, "chart.css"));
        setFocusTraversable(true);
        setMinSize(200, 160);
        setAccessibleText("Chart. Left and right step through the front points, plus and minus zoom, 0 resets,"
                + " square brackets move the target.");
        for (Node node : List.of(canvas, focusFrame, selectionRing, hoverRing, gestures.box, card)) {
            node.setManaged(false);
            node.setMouseTransparent(true);
            node.setVisible(node.equals(canvas) || node.equals(focusFrame));
            getChildren().add(node);
        }
        getChildren().add(getChildren().indexOf(card), pins);
        // A click on a pin's button must not also pan the chart or change the selection.
        pins.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        selected.subscribe(this::placeSelection);
        zoom.subscribe(this::applyZoom);
        setOnMouseMoved(event -> {
            hover(nearest(event));
            if (onTarget(event)) {
                setCursor(Cursor.H_RESIZE);
            }
        });
        setOnMouseExited(event -> hover(Optional.empty()));
        setOnMousePressed(event -> {
            requestFocus();
            draggingTarget = onTarget(event);
            gestures.press(event);
        });
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(gestures::scroll);
        setOnKeyPressed(this::press);
    }

    public void show(Figure shown, Palette palette) {
        figure = shown;
        canvas.setChart(ChartBuilder.build(shown, palette, viewport(shown), surface));
        moved();
    }

    /** Where the point is in this pane; empty when it is outside the axes. */
    public Optional<javafx.geometry.Point2D> locate(Sample sample) {
        return projections().stream()
                .filter(projection -> projection.panel().holds(sample.point()))
                .findFirst()
                .flatMap(projection -> Optional.of(projection.at(sample))
                        .filter(projection.area()::contains)
                        .map(at -> new javafx.geometry.Point2D(at.getX(), at.getY())));
    }

    /** Receives the X to which the user moves the SLO line. */
    public void setOnTargetMoved(DoubleConsumer listener) {
        moveTarget = listener;
    }

    /** Receives a click on a point, with any button, once the point is selected. */
    public void setOnPointClicked(BiConsumer<Sample, MouseEvent> listener) {
        clicked = listener;
    }

    /** Lays pins over the chart. Unless it is zoomed, the axes widen to hold them. */
    public void setPins(List<Pin> shown) {
        Optional<Viewport> before = Optional.ofNullable(figure).map(this::viewport);
        pins.show(shown);
        if (before.equals(Optional.ofNullable(figure).map(this::viewport))) {
            placePins();
        } else {
            applyZoom();
        }
    }

    private Viewport viewport(Figure shown) {
        return Objects.requireNonNullElseGet(zoom.getValue(), () -> pins.widen(shown));
    }

    @Override
    protected void layoutChildren() {
        focusFrame.resize(getWidth(), getHeight());
        if (resize(canvas, this)) {
            moved();
        }
    }

    /** A canvas that leaves its size, the wheel and dragging to the pane around it. */
    static ChartCanvas canvas() {
        ChartCanvas canvas = new ChartCanvas(null);
        canvas.getGraphicsContext2D().setFontSmoothingType(FontSmoothingType.GRAY);
        canvas.addOverlay(new FontReset());
        canvas.setManaged(false);
        canvas.setOnScroll(null);
        canvas.setOnMouseDragged(null);
        return canvas;
    }

    /** Makes the canvas as large as its pane. False if it was already. */
    static boolean resize(ChartCanvas canvas, Region pane) {
        if (canvas.getWidth() == pane.getWidth() && canvas.getHeight() == pane.getHeight()) {
            return false;
        }
        // The canvas redraws after each of its two sizes changes, unless it is empty.
        canvas.setHeight(0);
        canvas.setWidth(pane.getWidth());
        canvas.setHeight(pane.getHeight());
        return true;
    }

    private List<Projection> projections() {
        if (figure == null || canvas.getRenderingInfo() == null) {
            return List.of();
        }
        XYPlot plot = canvas.getChart().getXYPlot();
        List<Projection> all = plot instanceof PanelGrid grid
                ? grid.projections()
                : List.of(new Projection(
                        plot,
                        canvas.getRenderingInfo().getPlotInfo().getDataArea(),
                        figure.panels().get(0)));
        return all.stream().filter(projection -> !projection.area().isEmpty()).toList();
    }

    /** The panel nearest to a place in this pane. */
    private Optional<Projection> projection(double x, double y) {
        return projections().stream()
                .min(Comparator.comparingDouble(each ->
                        Point2D.distance(each.area().getCenterX(), each.area().getCenterY(), x, y)));
    }

    private Optional<Double> target() {
        return Optional.ofNullable(figure).map(shown -> shown.options().target());
    }

    private boolean onTarget(MouseEvent event) {
        return target().flatMap(target -> projection(event.getX(), event.getY())
                        .map(projection -> Math.abs(projection.pixelX(target) - event.getX()) <= GRIP))
                .orElse(false);
    }

    /** Three digits are as fine as a pixel, and read as a target that someone chose. */
    private void moveTarget(Projection projection, double pixel) {
        double inside =
                Math.max(projection.area().getMinX(), Math.min(projection.area().getMaxX(), pixel));
        moveTarget.accept(BigDecimal.valueOf(projection.valueX(inside))
                .round(new MathContext(3))
                .doubleValue());
    }

    private void nudgeTarget(double pixels) {
        target().ifPresent(target ->
                projection(0, 0).ifPresent(projection -> moveTarget(projection, projection.pixelX(target) + pixels)));
    }

    private void applyZoom() {
        if (figure != null) {
            ChartBuilder.show(canvas.getChart(), viewport(figure));
            moved();
        }
    }

    private void moved() {
        hover(Optional.empty());
        placeSelection();
        placePins();
    }

    private void placePins() {
        pins.place(
                projections(),
                figure == null ? List.of() : LabelLayer.names(canvas.getChart().getXYPlot()));
    }

    private void placeSelection() {
        ring(selectionRing, Optional.ofNullable(selected.getValue()));
    }

    private void ring(Circle ring, Optional<Sample> sample) {
        Optional<javafx.geometry.Point2D> at = sample.flatMap(this::locate);
        ring.setVisible(at.isPresent());
        at.ifPresent(place -> {
            ring.setCenterX(place.getX());
            ring.setCenterY(place.getY());
        });
    }

    private void hover(Optional<Sample> sample) {
        ring(hoverRing, sample);
        card.setVisible(hoverRing.isVisible());
        setCursor(sample.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        if (sample.isPresent() && !sample.get().equals(card.getUserData())) {
            card.getChildren().setAll(describe.apply(sample.get()));
            card.applyCss();
            card.autosize();
            card.relocate(
                    beside(hoverRing.getCenterX(), card.getWidth(), getWidth()),
                    beside(hoverRing.getCenterY(), card.getHeight(), getHeight()));
        }
        card.setUserData(sample.orElse(null));
    }

    /** After the point if there is room, else before it; on a whole pixel, for sharp text. */
    static double beside(double point, double size, double room) {
        return Math.rint(Math.max(0, point + REACH + size < room ? point + REACH : point - REACH - size));
    }

    private Optional<Sample> nearest(MouseEvent event) {
        Figure shown = figure;
        Optional<Projection> drawn = projection(event.getX(), event.getY());
        if (shown == null || drawn.isEmpty()) {
            return Optional.empty();
        }
        Viewport near = drawn.get().frame().under(event.getX() - REACH, event.getY() - REACH, 2 * REACH, 2 * REACH);
        // A point on a front wins over a faded one that is only slightly nearer.
        return drawn.get().panel().samples().between(near.left(), near.right()).stream()
                .filter(sample -> near.contains(sample)
                        && drawn.get().area().contains(drawn.get().at(sample)))
                .min(Comparator.comparingDouble(sample -> drawn.get().at(sample).distance(event.getX(), event.getY())
                        + (shown.prominent().contains(sample) ? 0 : 2)));
    }

    private void drag(MouseEvent event) {
        if (!draggingTarget) {
            gestures.drag(event);
        } else if (!event.isStillSincePress()) {
            projection(gestures.pressed().getX(), gestures.pressed().getY())
                    .ifPresent(projection -> moveTarget(projection, event.getX()));
        }
    }

    private void release(MouseEvent event) {
        if (gestures.release()) {
            return;
        }
        if (event.getClickCount() == 2) {
            if (selected.getValue() == null) {
                zoom.setValue(null);
            }
        } else if (event.isStillSincePress()) {
            Optional<Sample> sample = nearest(event);
            selected.setValue(sample.orElse(null));
            sample.ifPresent(hit -> clicked.accept(hit, event));
        }
    }

    private void press(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        if (event.getCode() == KeyCode.OPEN_BRACKET || event.getCode() == KeyCode.CLOSE_BRACKET) {
            nudgeTarget(event.getCode() == KeyCode.OPEN_BRACKET ? -KEY_NUDGE : KEY_NUDGE);
            event.consume();
        } else {
            gestures.key(event, selectionRing, this::step);
        }
    }

    private void step(int way) {
        if (figure != null && !figure.prominent().isEmpty()) {
            List<Sample> stops = figure.analysis().samples().stream()
                    .filter(figure.prominent()::contains)
                    .toList();
            int index = selected.getValue() == null ? -1 : stops.indexOf(selected.getValue());
            selected.setValue(stops.get(index < 0 ? 0 : Math.floorMod(index + way, stops.size())));
        }
    }
}
