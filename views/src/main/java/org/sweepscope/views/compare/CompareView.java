package org.sweepscope.views.compare;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.views.compare.CompareViewModel.Page;
import org.sweepscope.views.export.ExportMenu;
import org.sweepscope.views.shared.Ui;

/** Two runs or dates of the benchmark that Explore shows, its steps and its history. */
public final class CompareView extends StackPane {
    public CompareView(CompareViewModel model, Runnable showExplore) {
        getStylesheets().add(Ui.stylesheet(CompareView.class, "compare.css"));
        Label title = Ui.rigid(Ui.label(
                model.explored.map(
                        figure -> Names.benchmark(figure.analysis().view().benchmark())),
                "screen-title"));
        Label filters = Ui.label("", "caption");
        filters.textProperty()
                .bind(model.explored
                        .map(figure -> figure.analysis().view())
                        .map(view -> Stream.concat(
                                        view.filters().with(Facet.RUN, List.of()).describe().stream(),
                                        view.limits().stream().map(Limit::describe))
                                .collect(Collectors.joining("; "))));
        Label synthetic = Ui.shownWhen(
                model.explored.map(figure -> figure.analysis().synthetic()).orElse(false),
                Ui.badge("Synthetic data, not measured", "warning"));
        CheckBox perTopology = Ui.rigid(new CheckBox("A front per topology"));
        perTopology.selectedProperty().bindBidirectional(model.perTopology);
        TabPane tabs = new TabPane();
        addTab(tabs, model, Page.TWO_RUNS, new Tab("Two runs or dates", new TwoRunsPane(model)));
        addTab(tabs, model, Page.STEPS, new Tab("Steps", new StepsPane(model)));
        addTab(tabs, model, Page.HISTORY, new Tab("History at a target", new HistoryPane(model)));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        HBox header = Ui.styled(
                Ui.row(
                        title,
                        synthetic,
                        filters,
                        Ui.spacer(),
                        perTopology,
                        Ui.rigid(Ui.button("Model, filters and axes", Feather.SLIDERS, showExplore)),
                        Ui.id("compare-export", new ExportMenu(model.export()))),
                "pane-header");
        ObservableValue<Boolean> hasResults = model.explored.map(figure -> true).orElse(false);
        getChildren()
                .addAll(
                        Ui.shownWhen(hasResults, new VBox(header, Ui.grow(tabs))),
                        Ui.shownWhen(
                                hasResults.map(has -> !has),
                                Ui.emptyState(
                                        Feather.GIT_MERGE,
                                        "No results to compare",
                                        "Import two runs, or an API history, and they appear here.")));
        model.active.bind(sceneProperty().isNotNull());
    }

    private static void addTab(TabPane tabs, CompareViewModel model, Page page, Tab tab) {
        tabs.getTabs().add(tab);
        tab.setOnSelectionChanged(event -> {
            if (tab.isSelected()) {
                model.page.set(page);
            }
        });
        model.page.subscribe(now -> {
            if (now == page) {
                tabs.getSelectionModel().select(tab);
            }
        });
    }
}
