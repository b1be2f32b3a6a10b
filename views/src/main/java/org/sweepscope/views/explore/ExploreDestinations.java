package org.sweepscope.views.explore;

import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.views.shared.Picker;

/** Explore's models, workloads and metrics, as the command palette offers them. */
@Internal
public final class ExploreDestinations {
    private ExploreDestinations() {}

    public static List<Picker.Item> of(ExploreViewModel model) {
        Shown shown = model.shown().get();
        if (shown == null) {
            return List.of();
        }
        List<Picker.Item> items = new ArrayList<>();
        List<Benchmark> benchmarks = shown.loaded().benchmarks().keySet().stream()
                .sorted(FirstView.ORDER)
                .toList();
        benchmarks.stream()
                .map(Benchmark::model)
                .distinct()
                .forEach(key -> items.add(
                        new Picker.Item(Names.model(key), "Model " + key, Feather.BOX, () -> model.openModel(key))));
        for (Benchmark benchmark : benchmarks) {
            items.add(new Picker.Item(
                    Names.benchmark(benchmark),
                    "Workload of " + benchmark.model(),
                    Feather.BOX,
                    () -> model.open(benchmark)));
        }
        for (Metric metric : shown.choices().offered()) {
            String detail = "Metric " + metric.id() + " · " + shown.choices().share(metric) + " points";
            items.add(new Picker.Item(
                    "Y axis: " + metric.title(),
                    detail,
                    Feather.ARROW_UP,
                    () -> model.choices().setY(metric)));
            items.add(new Picker.Item(
                    "X axis: " + metric.title(),
                    detail,
                    Feather.ARROW_RIGHT,
                    () -> model.choices().setX(metric)));
        }
        return items;
    }
}
