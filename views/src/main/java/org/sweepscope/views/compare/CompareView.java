package org.sweepscope.views.compare;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.chart.BenchmarkHeader;
import org.sweepscope.views.compare.CompareViewModel.Page;
import org.sweepscope.views.export.ExportMenu;
import org.sweepscope.views.shared.Ui;

/** Two runs or dates of the benchmark that Explore shows, its steps and its history. */
public final class CompareView extends StackPane {
    public CompareView(CompareViewModel model, Runnable showExplore) {
        getStylesheets().add(Ui.stylesheet(CompareView.class, "compare.css"));
        CheckBox perTopology = Ui.rigid(new CheckBox("A front per topology"));
        perTopology.selectedProperty().bindBidirectional(model.perTopology);
        perTopology.disableProperty().bind(model.page.isEqualTo(Page.STEPS));
        TabPane tabs = new TabPane();
        addTab(tabs, model, Page.TWO_RUNS, new Tab("Two runs or dates", new TwoRunsPane(model)));
        addTab(tabs, model, Page.STEPS, new Tab("Steps", new StepsPane(model)));
        addTab(tabs, model, Page.HISTORY, new Tab("History at a target", new HistoryPane(model)));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        HBox header = BenchmarkHeader.of(
                model.explored,
                model.page.isNotEqualTo(Page.STEPS).or(model.steps.reach.isEqualTo(StepsViewModel.Reach.CHART)),
                showExplore,
                perTopology,
                Ui.id("compare-export", new ExportMenu(model.export())));
        addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, CompareView::tipIfCut);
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

    /** Layouts and images' names can be longer than any column. */
    private static void tipIfCut(MouseEvent entered) {
        if (entered.getTarget() instanceof Labeled cell
                && cell.getTooltip() == null
                && cell.getText() != null
                && cell.lookup(".text") instanceof Text shown
                && !cell.getText().equals(shown.getText())) {
            cell.setTooltip(new Tooltip());
            cell.getTooltip().textProperty().bind(cell.textProperty()); // A table reuses its cells.
        }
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
