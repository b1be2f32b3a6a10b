package org.sweepscope.views.explore;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.views.shared.Ui;

/** The left side: which benchmark, which runs, and the filters. */
final class FilterPanel extends VBox {
    FilterPanel(ExploreViewModel model) {
        MirrorBox<String> models = new MirrorBox<>("model-picker", "Model", Names::model, model::openModel);
        MirrorBox<Benchmark> workloads = new MirrorBox<>(
                "workload-picker", "Workload", benchmark -> Names.workload(benchmark.workload()), model::open);
        MirrorBox<Runs> runs =
                new MirrorBox<>("runs-picker", "Which runs count", Runs::title, model.choices()::setRuns);
        Hyperlink clear = Ui.id("clear-filters", Ui.styled(new Hyperlink("Clear"), "caption-link"));
        clear.setOnAction(event -> model.choices().clearFilters());

        VBox facets = Ui.styled(new VBox(new LimitSection(model)), "facets");
        Shown.FILTERED.forEach(facet -> facets.getChildren().add(new FacetSection(facet, model)));
        // After the GPUs, which are wanted most, and before the long lists.
        facets.getChildren().add(Shown.FILTERED.indexOf(Facet.GPU) + 2, new DateSection(model));
        ScrollPane scroll = Ui.grow(Ui.scrolling(facets));

        getStyleClass().addAll("side-pane", "filter-panel");
        getChildren()
                .addAll(
                        Ui.styled(new VBox(models, workloads, runs), "scope"),
                        Ui.styled(Ui.row(Ui.label("Filters", "strong"), Ui.spacer(), clear), "filter-title"),
                        scroll);

        model.onShown(shown -> {
            Map<Benchmark, Integer> sizes = shown.loaded().benchmarks();
            Benchmark open = shown.view().benchmark();
            List<Benchmark> all =
                    sizes.keySet().stream().sorted(FirstView.ORDER).toList();
            Map<String, Integer> perModel = new LinkedHashMap<>();
            all.forEach(benchmark -> perModel.merge(benchmark.model(), sizes.getOrDefault(benchmark, 0), Integer::sum));
            models.show(
                    List.copyOf(perModel.keySet()),
                    open.model(),
                    name -> Words.count(perModel.getOrDefault(name, 0), "point"));
            workloads.show(
                    all.stream()
                            .filter(benchmark -> benchmark.model().equals(open.model()))
                            .toList(),
                    open,
                    benchmark -> Words.count(sizes.getOrDefault(benchmark, 0), "point"));
            runs.show(List.of(Runs.values()), shown.view().runs(), mode -> "");
            clear.setVisible(!shown.view().filters().equals(Filters.NONE)
                    || !shown.view().limits().isEmpty()
                    || !shown.view().dates().equals(DateSpan.ALWAYS));
        });
    }
}
