package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.shared.Ui;

/** The Explore screen. The inspector takes room from the chart only while a point is selected. */
public final class ExploreView extends StackPane {
    private static final double CHART_SHARE = 0.78;
    private static final double CHART_SHARE_WITH_TARGET = 0.68;
    private static final Duration PATIENCE = Duration.millis(600);

    private boolean begun;

    /** {@code importFiles} is what the empty state offers. */
    public ExploreView(ExploreViewModel model, Runnable importFiles) {
        StackPane table = new StackPane();
        table.setMinHeight(60);
        ObservableValue<Boolean> targeted =
                model.figure().map(figure -> figure.options().target() != null).orElse(false);
        Node targets = Ui.madeWhen(targeted, () -> new TargetPane(model));
        Ui.shownWhen(targeted.map(on -> !on), table);
        SplitPane split = Ui.grow(new SplitPane(new ChartArea(model), new StackPane(table, targets)));
        split.setOrientation(Orientation.VERTICAL);
        targets.visibleProperty()
                .subscribe(on -> split.setDividerPositions(on ? CHART_SHARE_WITH_TARGET : CHART_SHARE));
        Node inspector = Ui.madeWhen(model.selected().isNotNull(), () -> new Inspector(model));
        VBox main = Ui.grow(
                new VBox(Ui.styled(new Region(), "pane-header", "toolbar-space"), Ui.grow(new HBox(split, inspector))));
        HBox content = new HBox(Ui.styled(new Region(), "side-pane", "filter-panel"), main);
        // The controls around it take longer to make than the chart, so they follow it by a frame.
        model.onShown(shown -> {
            if (!begun) {
                begun = true;
                model.afterFrame(() -> {
                    table.getChildren().add(new SampleTable(model));
                    main.getChildren().set(0, new ChartToolbar(model));
                    content.getChildren().set(0, new FilterPanel(model));
                });
            }
        });
        content.visibleProperty().bind(model.shown().isNotNull());

        ObservableValue<Boolean> waiting = lasting(model.working());
        Node empty = Ui.madeWhen(
                waiting.flatMap(on -> model.empty().map(none -> none && !on)),
                () -> Ui.id(
                        "explore-empty",
                        Ui.emptyState(
                                Feather.TRENDING_UP,
                                "No results yet",
                                "Import InferenceX results to see their Pareto fronts: API responses, agg_bmk.json files, artifact"
                                        + " zips or whole folders. You can also drop them on this window.",
                                Ui.id(
                                        "explore-import",
                                        Ui.button("Import results…", Feather.UPLOAD, importFiles, Styles.ACCENT)))));

        getStyleClass().add("explore");
        getStylesheets().add(Ui.stylesheet(ChartPane.class, "chart.css"));
        getStylesheets().add(Ui.stylesheet(ExploreView.class, "explore.css"));

        Node notice =
                Ui.madeWhen(waiting, () -> Ui.id("explore-waiting", Ui.label("Reading the results…", "hover-card")));
        notice.setMouseTransparent(true);
        getChildren().addAll(content, empty, notice);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.selected().set(null);
            }
        });
        // The table keeps Escape for itself, to cancel an edit.
        split.addEventFilter(KeyEvent.KEY_PRESSED, getOnKeyPressed());
    }

    /** True once the condition has held for long enough that the user would wonder. */
    private static ObservableValue<Boolean> lasting(ObservableValue<Boolean> condition) {
        BooleanProperty lasting = new SimpleBooleanProperty();
        PauseTransition patience = new PauseTransition(PATIENCE);
        patience.setOnFinished(event -> lasting.set(true));
        condition.subscribe(holds -> {
            if (holds) {
                patience.playFromStart();
            } else {
                patience.stop();
                lasting.set(false);
            }
        });
        return lasting;
    }
}
