package org.sweepscope.views.explore;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.advice.AdvicePins;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.LegendBar;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Ui;

/** The chart, with its legend above and the account of what it leaves out below. */
final class ChartArea extends VBox {
    private final ExploreViewModel model;
    private final LegendBar legend;
    private final ChartPane chart;
    private final Label account = Ui.id("account", Ui.paragraph("", "caption"));
    private final Hyperlink allFronts = Ui.id("all-fronts", Ui.rigid(Ui.styled(new Hyperlink(), "caption-link")));
    private final Label notices = Ui.id("notices", Ui.paragraph("", "caption", "notice"));
    private final Label nothing = Ui.id("nothing-plotted", Ui.paragraph("", "card"));

    ChartArea(ExploreViewModel model) {
        this.model = model;
        legend = Ui.id("legend", Ui.grow(new LegendBar(model.choices()::toggleGpu, model.choices()::toggleSeries)));
        chart = Ui.id("chart", new ChartPane(model.selected(), model.zoom(), this::hoverCard));
        chart.setOnTargetMoved(target -> model.choices().changeOptions(old -> old.withTarget(target)));
        model.rows()
                .map(PointRows::navigation)
                .ifPresent(navigation -> chart.setOnPointClicked(
                        (sample, click) -> PointGestures.clicked(click, getScene(), sample.point(), navigation)));
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> PointRows.explainOnEnter(key, model));
        Hyperlink prices = Ui.id("edit-prices", Ui.rigid(Ui.styled(new Hyperlink("Edit prices…"), "caption-link")));
        prices.setOnAction(event -> PricesDialog.open(model, this));
        Ui.shownWhen(
                model.figure()
                        .map(figure -> figure.analysis().view().usesPrices())
                        .orElse(false),
                prices);
        Label synthetic = Ui.id("synthetic", Ui.badge("Synthetic data, not measured", "warning"));
        Ui.shownWhen(model.figure().map(figure -> figure.analysis().synthetic()).orElse(false), synthetic);
        Ui.shownWhen(notices.textProperty().isNotEmpty(), notices);
        Ui.shownWhen(allFronts.textProperty().isNotEmpty(), allFronts);
        allFronts.setOnAction(event -> model.choices().changeOptions(old -> old.withAllFronts(!old.allFronts())));
        notices.setGraphic(new FontIcon(Feather.INFO));
        Label setAside = Ui.id("set-aside", Ui.callout(model.choices().setAside(), "warning"));
        Ui.shownWhen(model.choices().setAside().isNotEmpty(), setAside);
        VBox.setMargin(setAside, new Insets(6, 12, 0, 12));
        nothing.setMaxWidth(420);
        VBox.setVgrow(legend, Priority.NEVER);
        legend.setMinHeight(USE_PREF_SIZE);

        getChildren()
                .addAll(
                        setAside,
                        legend,
                        Ui.grow(new StackPane(chart, nothing)),
                        Ui.styled(
                                new VBox(Ui.row(synthetic, account, Ui.spacer(), prices, allFronts), notices),
                                "chart-notes"));
        model.onShown(this::show);
        model.rows().ifPresent(rows -> AdvicePins.show(rows.advice(), chart));
        model.dark().subscribe(() -> Optional.ofNullable(model.shown().get()).ifPresent(this::show));
    }

    private void show(Shown shown) {
        Figure figure = shown.figure();
        Palette palette = Palette.of(model.dark().get());
        legend.show(figure, palette);
        chart.show(figure, palette);
        account.setText(figure.account());
        notices.setText(String.join(" ", figure.notices()));
        int drawn = figure.fronts().size();
        if (figure.summarised()) {
            allFronts.setText("Click a GPU above for its own fronts, or draw all " + figure.undrawn());
        } else if (figure.undrawn() > 0) {
            allFronts.setText(drawn + " fronts drawn. Draw " + figure.undrawn() + " more");
        } else {
            allFronts.setText(figure.options().allFronts() ? "Draw only the leading fronts" : "");
        }
        nothing.setVisible(shown.rows().isEmpty());
        nothing.setText(shown.whyEmpty());
    }

    private Node hoverCard(Sample sample) {
        Shown shown = Objects.requireNonNull(model.shown().get());
        Point point = sample.point();
        Axes axes = shown.analysis().axes();
        VBox card = new VBox(
                3,
                PointText.name(shown, sample, Palette.of(model.dark().get())),
                Ui.label(PointText.setup(point), "caption"),
                PointText.line(axes.y().label(), axes.y().format(sample.y())),
                PointText.line(axes.x().label(), axes.x().format(sample.x())),
                PointText.line("Concurrency", String.format(Locale.ROOT, "%,d", point.conc())),
                PointText.line("Layout", Facet.LAYOUT.labelOf(point)),
                Ui.label(PointText.verdict(shown, sample), "caption"));
        PointText.doubt(shown, sample).ifPresent(card.getChildren()::add);
        return card;
    }
}
