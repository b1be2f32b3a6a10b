package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** Takes the point table's place while there is an SLO line: each front's value there, against a baseline. */
final class TargetPane extends VBox {
    private static final String NO_BASELINE = "";

    private final ExploreViewModel model;
    private final TableView<TargetRow> table = Ui.id("target-table", Ui.grow(new TableView<>()));

    TargetPane(ExploreViewModel model) {
        this.model = model;
        Label metric = Ui.rigid(Ui.label("", "strong"));
        Label unit = Ui.rigid(Ui.label("", "muted"));
        ValueField target =
                new ValueField("target-value", "The target. You can also drag its line.", model.choices()::typeTarget);
        MirrorBox<String> baseline = new MirrorBox<>(
                "baseline-picker",
                "The front that percentages refer to",
                name -> name.isEmpty() ? "No baseline" : "Against " + name,
                name -> model.choices().changeOptions(old -> old.withBaseline(name.isEmpty() ? null : name)));
        baseline.setPrefWidth(210);
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.setAccessibleText("Value of each front at the target");
        table.setFixedCellSize(25);
        table.setPlaceholder(Ui.label("No fronts.", "muted"));
        column("Front", false, row -> row.name(shown().view()));
        column("At the target", true, TargetRow::value);
        TableColumn<TargetRow, String> percent = column("vs. baseline", true, TargetRow::percent);
        column("Value is", false, TargetRow::kind);
        column("Best measured", true, TargetRow::measured);
        TableColumn<TargetRow, String> measured = column("vs. baseline", true, TargetRow::measuredPercent);
        measured.visibleProperty().bind(percent.visibleProperty());
        column("Measured at", false, row -> row.place(shown().analysis().axes().x()));
        table.setRowFactory(view -> {
            TableRow<TargetRow> row = new TableRow<>();
            row.tooltipProperty()
                    .bind(row.itemProperty()
                            .map(item -> item.gap().noise() == null
                                    ? null
                                    : new Tooltip(item.gap().describe())));
            return row;
        });
        table.getSelectionModel().selectedItemProperty().subscribe((old, row) -> {
            if (row != null) {
                model.selected().set(row.at().measured());
            }
        });
        Label what = Ui.label("", "caption");
        setMinHeight(90);
        getChildren()
                .addAll(Ui.styled(Ui.row(metric, target, unit, baseline, Ui.spacer(), what), "target-header"), table);
        model.onShown(shown -> {
            Double at = shown.figure().options().target();
            table.getSelectionModel().clearSelection();
            table.getItems().setAll(shown.targets());
            fitColumns();
            if (at == null) {
                return;
            }
            Axes axes = shown.analysis().axes();
            metric.setText(axes.x().label() + " "
                    + Limit.noWorseThan(axes.x(), at).relation().sign());
            target.show(axes.x().exact(at));
            unit.setText(axes.x().unit());
            what.setText(axes.y().title());
            List<String> names = Stream.concat(
                            Stream.of(NO_BASELINE),
                            TargetRow.fronts(shown.analysis()).stream()
                                    .map(front -> front.group().label()))
                    .distinct()
                    .toList();
            String chosen = Optional.ofNullable(shown.figure().options().baseline())
                    .filter(names::contains)
                    .orElse(NO_BASELINE);
            baseline.show(names, chosen, name -> "");
            percent.setVisible(!chosen.isEmpty());
        });
    }

    /** Each column is as wide as its text. Where the inspector takes the room, the table scrolls rather than cut a number. */
    private void fitColumns() {
        table.getColumns()
                .forEach(column -> column.setPrefWidth(TextWidths.ofColumn(
                        column.getText(),
                        table.getItems().stream().map(row -> String.valueOf(column.getCellData(row))))));
    }

    private Shown shown() {
        return Objects.requireNonNull(model.shown().get());
    }

    private TableColumn<TargetRow, String> column(String title, boolean numeric, Function<TargetRow, String> text) {
        TableColumn<TargetRow, String> column =
                Tables.text(title, 0, row -> model.shown().get() == null ? "" : text.apply(row));
        column.getStyleClass().add(numeric ? "numeric" : "words");
        table.getColumns().add(column);
        return column;
    }
}
