package org.sweepscope.views.review;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.sweepscope.model.check.Coverage;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** For each rule, how many subjects agree, disagree or could not be judged, and why. */
final class CoverageTable extends VBox {
    private static final int CELL_PADDING = 20;

    CoverageTable(WorkspaceViewModel workspace) {
        TableView<Map.Entry<RuleInfo, Coverage>> table = Ui.id(
                "coverage",
                Ui.styled(new TableView<>(), Styles.DENSE, Styles.STRIPED, Tweaks.EDGE_TO_EDGE, "wrapping"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getColumns().add(Tables.column("Rule", 210, line -> line.getKey().id()));
        table.getColumns().add(count("Agree", Coverage::agree));
        table.getColumns().add(count("Disagree", Coverage::disagree));
        table.getColumns().add(count("Not judged", Coverage::unknown));
        table.getColumns().add(why());
        Label summary = Ui.styled(Ui.paragraph(""), "pane-header");
        summary.setMaxWidth(Double.MAX_VALUE);
        workspace.state().subscribe(state -> {
            if (state != null) {
                table.getItems().setAll(state.report().coverage().entrySet());
                Map<String, Long> left = state.report().rowsNotCompared();
                List<String> unknown = state.report().notChecked().stream()
                        .map(NotChecked::feature)
                        .toList();
                long rows = state.workspace().rows().size();
                summary.setText(rows
                        - left.values().stream().mapToLong(Long::longValue).sum() + " of "
                        + Words.count(rows, "row") + " are compared with a recipe."
                        + (left.isEmpty() ? "" : " Not compared: " + reasons(left) + ".")
                        + (unknown.isEmpty()
                                ? ""
                                : " Not checked, as Sweepscope does not know it: " + String.join("; ", unknown) + "."));
            }
        });
        getChildren().addAll(summary, Ui.grow(table));
    }

    /** The reasons are often longer than the window is wide, so they wrap. */
    private static TableColumn<Map.Entry<RuleInfo, Coverage>, String> why() {
        TableColumn<Map.Entry<RuleInfo, Coverage>, String> column = Tables.column(
                "Why not judged", 560, line -> reasons(line.getValue().reasons()));
        column.setCellFactory(own -> {
            TableCell<Map.Entry<RuleInfo, Coverage>, String> cell = new TableCell<>();
            Text text = new Text();
            text.textProperty().bind(cell.itemProperty());
            text.fillProperty().bind(cell.textFillProperty());
            text.wrappingWidthProperty().bind(own.widthProperty().subtract(CELL_PADDING));
            cell.setGraphic(text);
            return cell;
        });
        return column;
    }

    private static String reasons(Map<String, ? extends Number> reasons) {
        return reasons.entrySet().stream()
                .map(reason -> reason.getKey() + " (" + reason.getValue() + ")")
                .collect(Collectors.joining("; "));
    }

    private static TableColumn<Map.Entry<RuleInfo, Coverage>, Integer> count(
            String title, Function<Coverage, Integer> value) {
        TableColumn<Map.Entry<RuleInfo, Coverage>, Integer> column =
                Tables.column(title, 110, line -> value.apply(line.getValue()));
        column.getStyleClass().addAll(Tweaks.ALIGN_RIGHT, "number-column");
        return column;
    }
}
