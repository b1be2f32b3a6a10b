package org.sweepscope.views.explore;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.layout.HBox;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.MetricGroup;
import org.sweepscope.model.analysis.Metrics;

/** Chooses an axis: the quantity, and beside it the statistic, each with the number of points that have it. */
final class MetricPicker extends HBox {
    MetricPicker(ExploreViewModel model, String axis, Function<Axes, Metric> current, Consumer<Metric> chosen) {
        super(4);
        String id = axis.toLowerCase(Locale.ROOT);
        MirrorBox<Metric> quantity = new MirrorBox<>(id + "-picker", axis + " axis", Metrics::quantity, chosen);
        MirrorBox<Metric> statistic =
                new MirrorBox<>(id + "-statistic", "Statistic on the " + axis + " axis", Metrics::statistic, chosen);
        quantity.groupBy(metric -> MetricGroup.of(metric).title());
        quantity.setMinWidth(90);
        statistic.setPrefWidth(96);
        statistic.setMinWidth(96);
        statistic.managedProperty().bind(statistic.visibleProperty());
        getChildren().addAll(quantity, statistic);
        model.onShown(shown -> {
            Metric now = current.apply(shown.analysis().axes());
            MetricChoices choices = shown.choices();
            boolean plain = Metrics.statistic(now).isEmpty();
            quantity.setPrefWidth(Math.min(250, 62 + 7.0 * Metrics.quantity(now).length()));
            quantity.show(
                    choices.quantities(now),
                    now,
                    metric -> choices.count(metric) < choices.total() ? choices.share(metric) : "");
            statistic.setVisible(!plain);
            statistic.show(choices.statistics(now), now, choices::share);
        });
    }
}
