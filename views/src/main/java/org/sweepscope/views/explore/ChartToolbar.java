package org.sweepscope.views.explore;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.export.ExportMenu;
import org.sweepscope.views.shared.Ui;

/** Above the chart: the axes, how fronts are taken and drawn, and export. */
final class ChartToolbar extends HBox {
    private final ExploreViewModel model;

    ChartToolbar(ExploreViewModel model) {
        this.model = model;
        MetricPicker y = new MetricPicker(model, "Y", Axes::y, model.choices()::setY);
        MetricPicker x = new MetricPicker(model, "X", Axes::x, model.choices()::setX);
        ToggleButton target = Ui.id(
                "target-toggle",
                Ui.rigid(Ui.styled(new ToggleButton("Target", new FontIcon(Feather.CROSSHAIR)), "log-toggle")));
        target.setTooltip(new Tooltip("Compare the fronts at an SLO line"));
        target.setOnAction(event -> model.choices().showTarget(target.isSelected()));
        model.onShown(shown -> target.setSelected(shown.figure().options().target() != null));
        Button reset = Ui.id(
                "reset-zoom",
                Ui.iconButton(
                        "Reset the zoom (0). Scroll or Shift-drag to zoom, drag to pan.",
                        Feather.MAXIMIZE,
                        () -> model.zoom().set(null)));
        reset.disableProperty().bind(model.zoom().isNull());

        getStyleClass().addAll("pane-header", "chart-toolbar");
        getChildren()
                .addAll(
                        Ui.rigid(Ui.label("Y", "section-heading")),
                        y,
                        log("log-y", "Y", Figure::logY, (old, on) -> old.withLog(old.logX(), on)),
                        Ui.rigid(Ui.label("X", "section-heading", "second-axis")),
                        x,
                        log("log-x", "X", Figure::logX, (old, on) -> old.withLog(on, old.logY())),
                        Ui.spacer(),
                        reset,
                        target,
                        frontsMenu(),
                        new ExportMenu(model.export()));
    }

    private ToggleButton log(
            String id, String axis, Predicate<Figure> isOn, BiFunction<ChartOptions, Boolean, ChartOptions> change) {
        ToggleButton button = Ui.id(id, Ui.rigid(Ui.styled(new ToggleButton("Log"), "log-toggle")));
        button.setTooltip(new Tooltip("Logarithmic " + axis + " axis"));
        button.setOnAction(event -> model.choices().changeOptions(old -> change.apply(old, button.isSelected())));
        model.onShown(shown -> button.setSelected(isOn.test(shown.figure())));
        return button;
    }

    private MenuButton frontsMenu() {
        MenuButton menu = Ui.id("fronts-menu", Ui.rigid(new MenuButton("Fronts", new FontIcon(Feather.TRENDING_UP))));
        for (Facet facet : Facet.values()) {
            menu.getItems()
                    .add(check(
                            "One per " + facet.inSentence(),
                            shown -> shown.view().by().contains(facet),
                            on -> model.choices().toggleGrouping(facet)));
        }
        menu.getItems().add(new SeparatorMenuItem());
        for (ChartOptions.Overall overall : ChartOptions.Overall.values()) {
            menu.getItems()
                    .add(check(
                            overall.title(),
                            shown -> shown.figure().overallMode() == overall,
                            on -> model.choices().changeOptions(old -> old.withOverall(overall))));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        check(
                                "Label concurrencies",
                                shown -> shown.figure().labelsConcurrencies(),
                                on -> model.choices().changeOptions(old -> old.withConcurrencies(on))));
        menu.getItems().add(new SeparatorMenuItem());
        for (Facet facet : List.of(Facet.GPU, Facet.TOPOLOGY)) {
            menu.getItems()
                    .add(check(
                            "A small chart per " + facet.inSentence(),
                            shown -> shown.figure().options().panels() == facet,
                            on -> model.choices().setPanels(on ? facet : null)));
        }
        MenuItem prices = new MenuItem("Prices and power…");
        prices.setOnAction(event -> PricesDialog.open(model, this));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Ui.menuItem("official-view", "As the official dashboard", model.choices()::likeOfficial),
                        prices);
        return menu;
    }

    private CheckMenuItem check(String text, Predicate<Shown> isOn, Consumer<Boolean> chosen) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setOnAction(event -> chosen.accept(item.isSelected()));
        model.onShown(shown -> item.setSelected(isOn.test(shown)));
        return item;
    }
}
