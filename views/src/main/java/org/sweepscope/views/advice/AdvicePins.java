package org.sweepscope.views.advice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Shape;
import org.sweepscope.model.link.Estimate;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.chart.Pin;
import org.sweepscope.views.shared.Ui;

/** The advice on the chart: a dashed diamond for an estimate, a cross on a point that can go. */
public final class AdvicePins {
    private static final double SIZE = 6;

    private AdvicePins() {}

    /** Keeps the chart's pins in step with the advice. */
    public static void show(AdviceViewModel model, ChartPane chart) {
        chart.getStylesheets().add(Ui.stylesheet(AdvicePins.class, "advice.css"));
        model.advice()
                .subscribe(advice -> chart.setPins(Stream.ofNullable(advice)
                        .flatMap(now -> now.fronts().stream())
                        .flatMap(section -> Stream.concat(section.suggestions().stream(), section.pending().stream()))
                        .flatMap(suggestion -> pin(model, suggestion).stream())
                        .toList()));
    }

    private static Optional<Pin> pin(AdviceViewModel model, Suggestion suggestion) {
        Estimate position = suggestion.position();
        OptionalDouble x = position.on(suggestion.axes().x());
        OptionalDouble y = position.on(suggestion.axes().y());
        return x.isEmpty() || y.isEmpty()
                ? Optional.empty()
                : Optional.of(new Pin(
                        x.getAsDouble(),
                        y.getAsDouble(),
                        position.deployment(),
                        marker(suggestion),
                        label(model, suggestion)));
    }

    private static Node marker(Suggestion suggestion) {
        Shape shape = suggestion.drops()
                ? new Polyline(-SIZE, -SIZE, SIZE, SIZE, 0, 0, -SIZE, SIZE, SIZE, -SIZE)
                : new Polygon(0, -SIZE, SIZE, 0, 0, SIZE, -SIZE, 0);
        shape.setMouseTransparent(true);
        return Ui.styled(
                shape,
                "pin-marker",
                suggestion.drops() ? "drop" : suggestion.position().isMeasured() ? "measured" : "estimated");
    }

    private static Region label(AdviceViewModel model, Suggestion suggestion) {
        String text = suggestion.title() + (suggestion.position().isMeasured() ? "" : " (estimate)");
        Labeled label = new Label(text);
        if (suggestion.kind() != Suggestion.Kind.PENDING) {
            Button button = new Button(text);
            button.setOnAction(event -> model.take(List.of(suggestion)));
            button.setFocusTraversable(false);
            label = button;
        }
        label.getStyleClass().setAll("pin", suggestion.kind().id());
        label.setTooltip(new Tooltip(String.join(
                "\n",
                suggestion.reason(),
                suggestion.position().describe(suggestion.axes()) + ".",
                suggestion.cost() + ".")));
        return Ui.id(AdvicePane.id("pin", suggestion), label);
    }
}
