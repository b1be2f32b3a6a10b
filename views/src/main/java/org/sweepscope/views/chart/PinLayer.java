package org.sweepscope.views.chart;

import javafx.scene.Group;
import java.awt.geom.Point2D;
import java.util.List;
import javafx.scene.layout.Region;
import java.util.stream.Stream;
/** Places pins over the canvas, each label where it hides no front point and no other label. */
final class PinLayer extends Group {
    private static final double CLEARANCE = 7;
    private List<Pin> pins = List.of();

    PinLayer() {
        setManaged(false);
    }

    void show(List<Pin> shown) {
        pins = shown;
        getChildren().setAll(Stream.concat(shown.stream().map(Pin::marker), shown.stream().map(Pin::label)).toList());
    }

    /** The extent, widened where an estimate lies past it. */
    Viewport widen(Figure figure) {
        Viewport extent = figure.extent();
        for (Pin pin : pins) {
            extent = extent.including(pin.x(), pin.y(), figure.logX(), figure.logY());
        }
        return extent;
    }

    void place(List<Projection> projections) {
        getChildren().forEach(node -> node.setVisible(false));
        if (pins.isEmpty()) {
            return;
        }
        applyCss();
        for (Projection projection : projections) {
            LabelPlacer placer = new LabelPlacer(projection.area());
            projection.panel().prominent().forEach(sample -> placer.avoid(projection.at(sample), PointLayer.RADIUS));
            List<Pin> own = pins.stream()
                    .filter(pin -> projection.panel().holds(pin) && projection.area().contains(projection.at(pin.x(), pin.y())))
                    .toList();
            own.forEach(pin -> place(pin, projection.at(pin.x(), pin.y()), placer));
        }
    }

    private static void place(Pin pin, Point2D at, LabelPlacer placer) {
        pin.marker().setLayoutX(at.getX());
        pin.marker().setLayoutY(at.getY());
        pin.marker().setVisible(true);
        Region label = pin.label();
        label.autosize();
        placer.place(List.of(at), label.getWidth() + CLEARANCE, label.getHeight() + CLEARANCE, 0).ifPresent(box -> {
            label.relocate(Math.rint(box.getX() + CLEARANCE / 2), Math.rint(box.getY() + CLEARANCE / 2));
            label.setVisible(true);
        });
    }
}
