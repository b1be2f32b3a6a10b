package org.sweepscope.views.configs;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Ui;

/** A row's points, each leading to the chart, and its concurrencies that were never measured. */
@Internal
public final class PointStrip extends FlowPane {
    private final Navigation navigation;

    public PointStrip(Navigation navigation) {
        super(5, 5);
        this.navigation = navigation;
    }

    /** Follows the selected row. */
    PointStrip(ConfigsViewModel model, Navigation navigation) {
        this(navigation);
        setId("row-points");
        model.points().subscribe(points -> show(points, model.workspace.row().getValue()));
        model.workspace.row().subscribe(row -> show(model.points().getValue(), row));
    }

    public void show(@Nullable EntryPoints entry, @Nullable Row row) {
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
