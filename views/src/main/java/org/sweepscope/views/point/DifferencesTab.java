package org.sweepscope.views.point;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.signs.Readably;
import org.sweepscope.model.explain.Explanation.MetricAcross;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.views.link.DifferencesPane;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The metrics of several points beside the settings in which they differ. */
final class DifferencesTab extends SplitPane {
    /** A result has seven statistics of each latency, which would push the cache out of view. */
    private static final Set<String> MAIN_STATISTICS = Set.of("", "median", "p90");

    DifferencesTab(PointStudy study) {
        DifferencesPane settings = Ui.id("point-settings", new DifferencesPane());
        settings.setPadding(new Insets(12));
        settings.show(
                study.names(),
                study.explanation().differences(),
                study.points().stream()
                                .allMatch(
                                        point -> point.explained().origin().certainty() != ConfigOrigin.Certainty.NONE)
                        ? "No setting differs in the configs that could be read."
                        : "No setting is known to differ. Settings come from a point's config at its time, or from its"
                                + " server's command in the job's full artifact.");
        study.explanation().notices().forEach(notice -> settings.getChildren().add(Ui.paragraph(notice, "caption")));
        getItems().addAll(metrics(study.names(), study.explanation().metrics()), Ui.scrolling(settings));
        setMinHeight(0);
        setDividerPositions(study.points().size() > 2 ? 0.58 : 0.5);
    }

    private static Node metrics(List<String> names, List<MetricAcross> metrics) {
        boolean noiseKnown = metrics.stream()
                .flatMap(metric -> metric.noise().stream())
                .anyMatch(verdict -> verdict.kind() != NoiseVerdict.Kind.UNKNOWN);
        TableView<MetricAcross> table = Ui.grow(Tables.plain("point-metrics", "These points have no metrics."));
        table.getColumns().add(Tables.text("Metric", 220, line -> line.metric().label()));
        for (int i = 0; i < names.size(); i++) {
            table.getColumns().add(value(names.get(i), i));
            if (i > 0) {
                table.getColumns().add(change(i, noiseKnown));
            }
        }
        // Narrower columns would cut the numbers short, so where they do not fit the table scrolls sideways.
        double needed = table.getColumns().stream()
                .mapToDouble(TableColumn::getPrefWidth)
                .sum();
        table.widthProperty()
                .map(width -> width.doubleValue() < needed)
                .subscribe(narrow -> table.setColumnResizePolicy(
                        narrow
                                ? TableView.UNCONSTRAINED_RESIZE_POLICY
                                : TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS));
        CheckBox every = Ui.id("every-statistic", Ui.rigid(new CheckBox("Every statistic")));
        every.selectedProperty()
                .subscribe(all -> table.getItems()
                        .setAll(metrics.stream()
                                .filter(line -> all || MAIN_STATISTICS.contains(Metrics.statistic(line.metric())))
                                .toList()));
        String note =
                "Changes are from " + names.get(0) + "." + (noiseKnown ? "" : " Too few repeats to know the noise.");
        return new VBox(table, Ui.styled(Ui.row(Ui.paragraph(note, "caption"), Ui.spacer(), every), "metric-notes"));
    }

    private static TableColumn<MetricAcross, String> value(String name, int point) {
        TableColumn<MetricAcross, String> column = Tables.number(name, line -> {
            OptionalDouble value = line.values().get(point);
            return value.isEmpty() ? "–" : Readably.value(line.metric(), value.getAsDouble());
        });
        column.setPrefWidth(Math.max(112, column.getPrefWidth()));
        return column;
    }

    private static TableColumn<MetricAcross, MetricAcross> change(int point, boolean withNoise) {
        TableColumn<MetricAcross, MetricAcross> column = Tables.column("Change", withNoise ? 165 : 76, line -> line);
        column.setSortable(false);
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable MetricAcross line, boolean empty) {
                super.updateItem(line, empty);
                setGraphic(null);
                setTooltip(null);
                if (!empty && line != null && line.percent(point).isPresent()) {
                    NoiseVerdict noise = line.noise().get(point);
                    String percent = Names.percent(line.percent(point).getAsDouble());
                    setGraphic(Ui.row(
                            Ui.rigid(Ui.label(percent, noise.isWithin() ? "muted" : "strong")),
                            Ui.label(withNoise ? noise.words() : "", "muted")));
                    setTooltip(new Tooltip(noise.describe()));
                }
            }
        });
        return column;
    }
}
