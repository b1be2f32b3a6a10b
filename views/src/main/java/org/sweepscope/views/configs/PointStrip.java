package org.sweepscope.views.configs;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Ui;

/** The selected row's points, each leading to the chart, and its concurrencies that were never measured. */
final class PointStrip extends FlowPane {
    private final ConfigsViewModel model;
    private final Navigation navigation;

    PointStrip(ConfigsViewModel model, Navigation navigation) {
        super(5, 5);
        this.model = model;
        this.navigation = navigation;
        setId("row-points");
        model.points().subscribe(points -> show());
        model.workspace.row().subscribe(row -> show());
    }

    private void show() {
        Row row = model.workspace.row().getValue();
        EntryPoints entry = model.points().getValue();
        EntryPoints.Measured own =
                row == null || entry == null ? null : entry.rows().get(row.id());
        getChildren().clear();
        setManaged(own != null);
        if (own == null) {
            return;
        }
        if (!own.points().isEmpty()) {
            getChildren().add(Ui.label("Measured", "caption"));
            own.points().forEach(point -> getChildren().add(button(point)));
        }
        if (!own.neverMeasured().isEmpty()) {
            getChildren()
                    .add(Ui.id(
                            "never-measured",
                            Ui.badge("Never measured: " + Words.list(own.neverMeasured()), "neutral")));
        }
        if (!own.unlisted().isEmpty()) {
            getChildren().add(Ui.label("Measured but not listed: " + Words.list(own.unlisted()), "caption"));
        }
    }

    private Node button(EntryPoints.Shown shown) {
        Point point = shown.point();
        boolean ambiguous = shown.link().kind() == Link.Kind.AMBIGUOUS;
        Button button = Ui.button(
                "c" + point.conc() + (ambiguous ? " (ambiguous)" : ""),
                Feather.TRENDING_UP,
                () -> navigation.showPoint(point),
                Styles.SMALL,
                "point-chip");
        button.setTooltip(new Tooltip(String.join(
                "\n",
                shown.values(),
                "Run: " + Facet.RUN.labelOf(point),
                shown.link().describe(),
                "Click to see it on the chart, and double-click to explain it.")));
        button.setOnMousePressed(click -> PointGestures.clicked(click, getScene(), point, navigation));
        return Ui.id("row-point-" + point.conc(), button);
    }
}
