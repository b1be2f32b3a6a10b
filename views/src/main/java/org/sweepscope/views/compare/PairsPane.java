package org.sweepscope.views.compare;

import static org.sweepscope.model.explain.steps.PointPairs.THROUGHPUT;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.explain.steps.JudgedPercent;
import org.sweepscope.model.explain.steps.PairedMetrics;
import org.sweepscope.model.explain.steps.PairedMetrics.MetricChange;
import org.sweepscope.model.explain.steps.PointPair;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The points that two sides both measured, beside every metric of the selected pair. */
final class PairsPane extends BorderPane {
    private final ObservableValue<PairedMetrics> content;
    private final ListView<PointPair> pairs;
    private final TableView<MetricChange> metrics;

    /** {@code id} starts the ids of its controls. */
    PairsPane(String id, ObservableValue<PairedMetrics> content, Consumer<List<Point>> explain) {
        this.content = content;
        pairs = Ui.id(id + "-pairs", Ui.styled(new ListView<>(), "plain"));
        pairs.setCellFactory(Ui.cells(this::render));
        metrics = Tables.plain(id + "-metrics", "No new point has an equal layout and concurrency.");
        ObservableValue<@Nullable PointPair> selected =
                pairs.getSelectionModel().selectedItemProperty();
        Runnable open = () -> Optional.ofNullable(selected.getValue()).ifPresent(pair -> explain.accept(pair.both()));
        Button both = Ui.id(id + "-explain", Ui.button("Open both points", Feather.CROSSHAIR, open, "small"));
        both.disableProperty()
                .bind(pairs.getSelectionModel().selectedItemProperty().isNull());
        pairs.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                open.run();
            }
        });
        selected.subscribe(this::showMetrics);
        content.subscribe(now -> {
            pairs.getSelectionModel().clearSelection();
            pairs.getItems().setAll(now.pairs());
            pairs.getSelectionModel().selectFirst();
        });
        VBox left = new VBox(Ui.grow(pairs), both);
        VBox.setMargin(both, new Insets(6, 12, 6, 12));
        left.setPrefWidth(180);
        metrics.setPrefWidth(0);
        setLeft(left);
        setCenter(metrics);
    }

    private Node render(PointPair pair) {
        String change = content.getValue()
                .change(THROUGHPUT, pair)
                .map(judged -> ": " + Names.percent(judged.percent()))
                .orElse("");
        Label setup = Ui.paragraph(Facet.FRAMEWORK.labelOf(pair.after()) + " · " + pair.layout(), "caption");
        setup.setPrefWidth(160);
        return new VBox(Ui.label("Conc. " + pair.after().conc() + change), setup);
    }

    private void showMetrics(@Nullable PointPair pair) {
        metrics.getItems().clear();
        metrics.getColumns().clear();
        if (pair == null) {
            return;
        }
        int index = content.getValue().pairs().indexOf(pair);
        Function<MetricChange, String> change = line -> text(line.byPair().get(index));
        metrics.getColumns()
                .setAll(List.of(
                        Tables.text(
                                "At concurrency " + pair.after().conc(),
                                220,
                                line -> line.metric().title()),
                        Tables.number("Before", line -> value(line.metric(), pair.before())),
                        Tables.number("After", line -> value(line.metric(), pair.after())),
                        Tables.number("Change at this point", change),
                        Tables.number("Median of all points", line -> text(line.median()))));
        // A percentage with its verdict is wider than its heading.
        List<Integer> widths = List.of(230, 62, 62, 165, 165);
        for (int i = 0; i < widths.size(); i++) {
            metrics.getColumns().get(i).setPrefWidth(widths.get(i));
        }
        metrics.getItems().setAll(content.getValue().metrics());
    }

    private static String value(Metric metric, Point point) {
        return metric.of(point).stream().mapToObj(metric::number).findFirst().orElse("unknown");
    }

    private static String text(Optional<JudgedPercent> change) {
        return change.map(JudgedPercent::text).orElse("");
    }
}
