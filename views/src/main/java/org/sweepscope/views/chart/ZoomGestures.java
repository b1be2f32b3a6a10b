package org.sweepscope.views.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.Property;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.shared.Ui;

/** How the mouse and the keys pan and zoom any chart on screen. */
final class ZoomGestures {
    private static final double LEAST_BOX = 14;
    private static final double KEY_ZOOM = 0.8;
    private static final double KEY_PAN = 50;

    /** For the pane to lay over its chart. */
    final Rectangle box = Ui.styled(new Rectangle(), "zoom-box");

    private final Property<@Nullable Viewport> zoom;
    private final Function<Point2D, Optional<PlotFrame>> frameAt;
    private Point2D pressed = new Point2D.Double();

    /** {@code frameAt} gives the axes nearest to a place in the pane, if there are any to move. */
    ZoomGestures(Property<@Nullable Viewport> zoom, Function<Point2D, Optional<PlotFrame>> frameAt) {
        this.zoom = zoom;
        this.frameAt = frameAt;
    }

    Point2D pressed() {
        return pressed;
    }

    void press(MouseEvent event) {
        pressed = new Point2D.Double(event.getX(), event.getY());
    }

    void drag(MouseEvent event) {
        if (event.isStillSincePress() || frameAt.apply(pressed).isEmpty()) {
            return;
        }
        if (event.isShiftDown() || event.isSecondaryButtonDown() || box.isVisible()) {
            box.setVisible(true);
            box.setX(Math.min(pressed.getX(), event.getX()));
            box.setY(Math.min(pressed.getY(), event.getY()));
            box.setWidth(Math.abs(pressed.getX() - event.getX()));
            box.setHeight(Math.abs(pressed.getY() - event.getY()));
        } else {
            pan(pressed.getX() - event.getX(), pressed.getY() - event.getY());
            press(event);
        }
    }

    /** Zooms to the box that was dragged. False where there was none. */
    boolean release() {
        if (!box.isVisible()) {
            return false;
        }
        box.setVisible(false);
        if (box.getWidth() > LEAST_BOX && box.getHeight() > LEAST_BOX) {
            look(area -> new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
        }
        return true;
    }

    void scroll(ScrollEvent event) {
        zoomAbout(new Point2D.Double(event.getX(), event.getY()), Math.pow(0.996, event.getDeltaY()));
    }

    /** Consumes the keys that it knows. Left and right give {@code step} -1 and 1; a zoom keeps the {@code selection} in place. */
    void key(KeyEvent event, Circle selection, IntConsumer step) {
        switch (event.getCode()) {
            case LEFT, RIGHT -> {
                int way = event.getCode() == KeyCode.LEFT ? -1 : 1;
                if (event.isShiftDown()) {
                    pan(way * KEY_PAN, 0);
                } else {
                    step.accept(way);
                }
            }
            case UP -> pan(0, -KEY_PAN);
            case DOWN -> pan(0, KEY_PAN);
            case PLUS, ADD, EQUALS -> zoomByKey(selection, KEY_ZOOM);
            case MINUS, SUBTRACT -> zoomByKey(selection, 1 / KEY_ZOOM);
            case DIGIT0, NUMPAD0, HOME -> zoom.setValue(null);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void zoomByKey(Circle selection, double factor) {
        frameAt.apply(pressed)
                .map(PlotFrame::area)
                .ifPresent(area -> zoomAbout(
                        selection.isVisible()
                                ? new Point2D.Double(selection.getCenterX(), selection.getCenterY())
                                : new Point2D.Double(area.getCenterX(), area.getCenterY()),
                        factor));
    }

    private void zoomAbout(Point2D centre, double factor) {
        pressed = centre;
        look(area -> new Rectangle2D.Double(
                centre.getX() + (area.getX() - centre.getX()) * factor,
                centre.getY() + (area.getY() - centre.getY()) * factor,
                area.getWidth() * factor,
                area.getHeight() * factor));
    }

    private void pan(double dx, double dy) {
        look(area -> new Rectangle2D.Double(area.getX() + dx, area.getY() + dy, area.getWidth(), area.getHeight()));
    }

    /** Zooms so that the pixels that {@code pick} gives fill the plot. Working in pixels suits log axes too. */
    private void look(UnaryOperator<Rectangle2D> pick) {
        frameAt.apply(pressed).ifPresent(frame -> {
            Rectangle2D part = pick.apply(frame.area());
            Viewport viewport = frame.under(part.getX(), part.getY(), part.getWidth(), part.getHeight());
            if (viewport.usable()) {
                zoom.setValue(viewport);
            }
        });
    }
}
