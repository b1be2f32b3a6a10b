package org.sweepscope.views.point;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.link.DifferencesPane;
import org.sweepscope.views.point.PointStudy.MetricLine;
import org.sweepscope.views.point.PointStudy.MetricValue;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The metrics of several points beside the settings in which they differ. */
final class DifferencesTab extends SplitPane {
    DifferencesTab(PointStudy study) {
        DifferencesPane settings = Ui.id("point-settings", new DifferencesPane());
        settings.setPadding(new Insets(12));
        settings.show(
                study.names(),
                study.explanation().differences(),
                "No setting is known to differ. Settings come from a point's config at its time, or from its server's"
                        + " command in the job's full artifact.");
        study.explanation().notices().forEach(notice -> settings.getChildren().add(Ui.paragraph(notice, "caption")));
        getItems().addAll(metrics(study), Ui.scrolling(settings));
        setDividerPositions(study.points().size() > 2 ? 0.62 : 0.5);
    }

    private static Node metrics(PointStudy study) {
        TableView<MetricLine> table = Tables.plain("point-metrics", "These points have no metrics.");
        table.getColumns().add(Tables.text("Metric", 220, MetricLine::label));
        List<String> names = study.names();
        for (int i = 0; i < names.size(); i++) {
            int index = i;
            table.getColumns()
                    .add(Tables.number(
                            names.get(i), line -> line.values().get(index).text()));
            if (i > 0) {
                table.getColumns().add(change(names.get(0), index));
            }
        }
        if (names.size() > 3) {
            // Narrower columns would cut the numbers short.
            table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        }
        table.getItems().setAll(study.metrics());
        return table;
    }

    private static TableColumn<MetricLine, MetricValue> change(String first, int index) {
        TableColumn<MetricLine, MetricValue> column =
                Tables.column("Against " + first, 170, line -> line.values().get(index));
        column.setSortable(false);
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable MetricValue value, boolean empty) {
                super.updateItem(value, empty);
                if (empty || value == null || value.change().isEmpty()) {
                    setGraphic(null);
                    setTooltip(null);
                } else {
                    setGraphic(Ui.row(
                            Ui.rigid(Ui.label(value.change(), value.noise().isWithin() ? "muted" : "strong")),
                            Ui.label(value.noise().words(), "muted")));
                    setTooltip(new Tooltip(value.noise().describe()));
                }
            }
        });
        return column;
    }
}
