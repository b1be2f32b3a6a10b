package org.sweepscope.views.compare;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;

/**
 * What the Compare screen reads beyond Explore's chart, and where it leads.
 *
 * @param source null where only the chart's own points can be had
 * @param reveal makes Explore show a point's benchmark, and stays on this screen
 * @param explain opens points side by side
 */
@Internal
public record CompareLinks(
        ObservableValue<@Nullable PointSource> source,
        ObservableValue<ConfigHistory> history,
        Consumer<Point> reveal,
        Consumer<List<Point>> explain) {
    static CompareLinks none() {
        return new CompareLinks(
                new SimpleObjectProperty<>(),
                new SimpleObjectProperty<>(ConfigHistory.NONE),
                point -> {},
                points -> {});
    }
}
