package org.sweepscope.views.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import org.sweepscope.views.shared.Ui;

/** Places pins over the canvas, each label where it hides no front point and no other label. */
final class PinLayer extends Group {
    private static final double CLEARANCE = 7;

    private final Group leaders = new Group();
    private List<Pin> pins = List.of();

    PinLayer() {
        setManaged(false);
        leaders.setMouseTransparent(true);
    }

    void show(List<Pin> shown) {
        pins = shown;
        getChildren()
                .setAll(Stream.concat(
                                shown.stream().map(Pin::marker), shown.stream().map(Pin::label))
                        .toList());
        getChildren().add(0, leaders);
    }

    /** The extent, widened where an estimate lies past it. */
    Viewport widen(Figure figure) {
        Viewport extent = figure.extent();
        for (Pin pin : pins) {
            extent = extent.including(pin.x(), pin.y(), figure.logX(), figure.logY());
        }
        return extent;
    }

    void place(List<Projection> projections, List<Rectangle2D> names) {
        leaders.getChildren().clear();
        getChildren().forEach(node -> node.setVisible(node.equals(leaders)));
        if (pins.isEmpty()) {
            return;
        }
        applyCss();
        for (Projection projection : projections) {
            LabelPlacer placer = new LabelPlacer(projection.area());
            names.forEach(placer::avoid);
            projection.panel().prominent().forEach(sample -> placer.avoid(projection.at(sample), PointLayer.RADIUS));
            List<Pin> own = pins.stream()
                    .filter(pin -> projection.panel().holds(pin)
                            && projection.area().contains(projection.at(pin.x(), pin.y())))
                    .toList();
            own.forEach(pin -> placer.avoid(projection.at(pin.x(), pin.y()), PointLayer.RADIUS));
            own.forEach(pin -> place(pin, projection.at(pin.x(), pin.y()), placer));
        }
    }

    /** In a crowd the label moves further off, and a line leads to it. */
    private void place(Pin pin, Point2D at, LabelPlacer placer) {
        pin.marker().setLayoutX(at.getX());
        pin.marker().setLayoutY(at.getY());
        pin.marker().setVisible(true);
        Region label = pin.label();
        label.autosize();
        placer.placeWithLeader(at, label.getWidth() + CLEARANCE, label.getHeight() + CLEARANCE, CLEARANCE, true)
                .ifPresent(box -> {
                    label.relocate(Math.rint(box.getX() + CLEARANCE / 2), Math.rint(box.getY() + CLEARANCE / 2));
                    label.setVisible(true);
                    Line2D leader = LabelPlacer.leader(at, LabelPlacer.grown(box, -CLEARANCE, -CLEARANCE));
                    leaders.getChildren()
                            .add(Ui.styled(
                                    new Line(at.getX(), at.getY(), leader.getX2(), leader.getY2()), "pin-leader"));
                });
    }
}
