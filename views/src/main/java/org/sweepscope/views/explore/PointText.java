package org.sweepscope.views.explore;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.shared.Ui;

/** How the hover card, the table and the inspector speak of a point. */
final class PointText {
    private PointText() {}

    /** "GB300 1P3D", after a dot in the GPU's colour. */
    static Label name(Shown shown, Sample sample, Palette palette) {
        Point point = sample.point();
        Label name = Ui.label(Facet.GPU.labelOf(point) + " " + Facet.TOPOLOGY.labelOf(point), "strong");
        name.setGraphic(dot(shown, sample, palette));
        name.setGraphicTextGap(6);
        return name;
    }

    static Node dot(Shown shown, Sample sample, Palette palette) {
        return new Circle(4, Color.web(shown.figure().webColor(sample, palette)));
    }

    static String setup(Point point) {
        return Stream.of(Facet.FRAMEWORK, Facet.PRECISION, Facet.GPUS)
                .map(facet -> facet.labelOf(point))
                .collect(Collectors.joining(" · "));
    }

    static String verdict(Shown shown, Sample sample) {
        return switch (shown.analysis().standing(sample)) {
            case OVERALL -> "On the overall front";
            case GPU -> "On the overall front of " + shown.standing(sample);
            case GROUP -> "On the " + shown.standing(sample) + " front";
            case DOMINATED -> "Dominated";
        };
    }

    /** A badge, for a point whose label or GPU count is in doubt. */
    static Optional<Label> doubt(Shown shown, Sample sample) {
        return Optional.ofNullable(shown.figure().doubts().get(sample))
                .map(doubt -> Ui.styled(Ui.badge(doubt.title(), doubt.certain() ? "error" : "warning"), "doubt"));
    }

    static HBox line(String name, String value) {
        return Ui.styled(Ui.row(Ui.paragraph(name, "muted"), Ui.spacer(), Ui.rigid(Ui.label(value))), "value-line");
    }
}
