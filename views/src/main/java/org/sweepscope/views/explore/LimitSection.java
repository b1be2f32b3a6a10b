package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.MetricGroup;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.shared.Ui;

/** The limits in force, each with a way to lift it, and a form for one more that stays folded until it is wanted. */
final class LimitSection extends VBox {
    private final ExploreViewModel model;
    private final MirrorBox<Metric> metric;
    private final TextField bound = Ui.id("limit-bound", Ui.grow(Ui.styled(new TextField(), "value-field")));
    private final Label sign = Ui.rigid(Ui.label(""));
    private final Label unit = Ui.rigid(Ui.label("", "caption"));
    private final Label problem = Ui.id("limit-problem", Ui.paragraph("", "caption", Styles.DANGER));
    private final BooleanProperty adding = new SimpleBooleanProperty();

    LimitSection(ExploreViewModel model) {
        super(4);
        this.model = model;
        metric = new MirrorBox<>("limit-metric", "Metric to limit", Metric::label, picked -> bound.requestFocus());
        metric.groupBy(each -> MetricGroup.of(each).title());
        metric.valueProperty().subscribe((old, now) -> {
            if (now != null) {
                sign.setText(Limit.noWorseThan(now, 0).relation().sign());
                unit.setText(now.unit());
                bound.setPromptText(now.share() ? "90%" : "");
            }
        });
        bound.setAccessibleText("Worst value allowed");
        bound.setPrefColumnCount(3);
        bound.setOnAction(event -> apply());
        Hyperlink open = Ui.id("add-limit", Ui.styled(new Hyperlink(), "caption-link"));
        open.textProperty().bind(adding.map(on -> on ? "Cancel" : "Limit a metric…"));
        open.setOnAction(event -> {
            adding.set(!adding.get());
            bound.requestFocus();
        });
        VBox limits = new VBox();
        VBox form = new VBox(
                4,
                metric,
                Ui.row(sign, bound, unit, Ui.iconButton("Apply the limit", Feather.CHECK, this::apply)),
                Ui.shownWhen(problem.textProperty().isNotEmpty(), problem));
        getStyleClass().add("limits");
        getChildren().addAll(limits, Ui.shownWhen(adding, form), open);
        model.onShown(shown -> {
            limits.getChildren()
                    .setAll(shown.view().limits().stream().map(this::row).toList());
            List<Metric> offered = shown.choices().offered();
            Stream.concat(
                            Stream.ofNullable(metric.getValue()).filter(offered::contains),
                            Stream.of("p90_ttft", "median_ttft")
                                    .map(Metrics::byId)
                                    .filter(each -> 2 * shown.choices().count(each)
                                            > shown.choices().total()))
                    .findFirst()
                    .or(() -> offered.stream().findFirst())
                    .ifPresent(first -> metric.show(offered, first, shown.choices()::share));
        });
    }

    private Node row(Limit limit) {
        return Ui.row(
                Ui.paragraph(limit.describe(), "limit"),
                Ui.spacer(),
                Ui.iconButton(
                        "Lift this limit", Feather.X, () -> model.choices().removeLimit(limit)));
    }

    private void apply() {
        try {
            if (metric.getValue() != null) {
                model.choices().addLimit(metric.getValue(), bound.getText());
            }
            adding.set(false);
            bound.clear();
            problem.setText("");
        } catch (SweepscopeException e) {
            problem.setText(e.getMessage());
        }
    }
}
