package org.sweepscope.views.chart;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import org.jfree.fx.FXGraphics2D;
import org.sweepscope.views.shared.Ui;

/** The legend as buttons, so that the keyboard reaches it. A click isolates a GPU or a series; another undoes that. */
public final class LegendBar extends FlowPane {
    private final Consumer<String> isolateGpu;
    private final Consumer<String> isolateSeries;
    private List<Object> showing = List.of();

    public LegendBar(Consumer<String> isolateGpu, Consumer<String> isolateSeries) {
        this.isolateGpu = isolateGpu;
        this.isolateSeries = isolateSeries;
        getStyleClass().add("legend-bar");
    }

    public void show(Figure figure, Palette palette) {
        List<LegendEntry> entries = LegendEntry.of(figure, palette);
        List<Object> wanted = List.of(entries, figure.options(), palette);
        // Most filters leave the legend as it is, and new buttons take long to style.
        if (wanted.equals(showing)) {
            return;
        }
        showing = wanted;
        Optional<Object> focused = getChildren().stream()
                .filter(Node::isFocused)
                .map(Node::getUserData)
                .findFirst();
        getChildren()
                .setAll(entries.stream()
                        .map(entry -> item(entry, figure.options(), palette))
                        .toList());
        focused.ifPresent(label -> getChildren().stream()
                .filter(node -> label.equals(node.getUserData()))
                .forEach(Node::requestFocus));
    }

    private Node item(LegendEntry entry, ChartOptions options, Palette palette) {
        if (entry.kind() == LegendEntry.Kind.OVERALL || entry.ring()) {
            return Ui.styled(new Label(entry.label(), swatch(entry, palette)), "legend-item");
        }
        boolean gpu = entry.kind() == LegendEntry.Kind.GPU;
        String isolated = gpu ? options.gpu() : options.series();
        ToggleButton button = new ToggleButton(entry.label(), swatch(entry, palette));
        button.getStyleClass().setAll("legend-item", gpu ? "gpu" : "series");
        button.setMnemonicParsing(false);
        button.setUserData(entry.label());
        button.setSelected(entry.key().equals(isolated));
        button.setOpacity(isolated == null || button.isSelected() ? 1 : 0.5);
        button.setTooltip(new Tooltip(button.isSelected() ? "Show the others again" : "Show only " + entry.label()));
        button.setOnAction(event -> (gpu ? isolateGpu : isolateSeries).accept(entry.key()));
        return button;
    }

    private static Node swatch(LegendEntry entry, Palette palette) {
        Canvas canvas = entry.ring() ? new Canvas(16, 16) : new Canvas(entry.line() ? 30 : 12, 14);
        FXGraphics2D g = new FXGraphics2D(canvas.getGraphicsContext2D());
        g.translate(canvas.getWidth() / 2, canvas.getHeight() / 2);
        g.setPaint(entry.color());
        if (entry.line()) {
            double reach = canvas.getWidth() / 2 - entry.stroke().getLineWidth() / 2;
            g.setStroke(entry.stroke());
            g.draw(new Line2D.Double(-reach, 0, reach, 0));
        }
        if (entry.ring()) {
            g.setStroke(entry.outline());
            g.draw(entry.shape());
        } else if (entry.kind() != LegendEntry.Kind.OVERALL) {
            entry.glyph().withRim().paint(g, 0, 0, palette.background());
            entry.glyph().paint(g, 0, 0, entry.color());
        }
        return canvas;
    }
}
