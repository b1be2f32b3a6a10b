package org.sweepscope.views.sql;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.sql.Cells;
import org.sweepscope.model.analysis.sql.QueryResult;

/** The rows of a query, in the order that it gave. */
final class ResultTable extends TableView<List<@Nullable Object>> {
    private static final int MEASURED_ROWS = 200;

    ResultTable() {
        setId("sql-result");
        getStyleClass().addAll(Styles.DENSE, Styles.STRIPED, Tweaks.EDGE_TO_EDGE);
        setAccessibleText("Result");
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    }

    void show(@Nullable QueryResult result) {
        getItems().clear();
        getColumns().clear();
        if (result != null) {
            for (int index = 0; index < result.columns().size(); index++) {
                getColumns().add(column(result, index));
            }
            getItems().setAll(result.rows());
        }
    }

    /** The selected rows, or all where none is selected. */
    List<List<@Nullable Object>> chosen() {
        return List.copyOf(
                getSelectionModel().isEmpty() ? getItems() : getSelectionModel().getSelectedItems());
    }

    private static TableColumn<List<@Nullable Object>, String> column(QueryResult result, int index) {
        String name = result.columns().get(index);
        TableColumn<List<@Nullable Object>, String> column = new TableColumn<>(name);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(Cells.shown(cell.getValue().get(index))));
        column.setSortable(false);
        column.setReorderable(false);
        if (result.numeric(index)) {
            column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        }
        int letters = result.rows().stream()
                .limit(MEASURED_ROWS)
                .mapToInt(row -> Cells.shown(row.get(index)).length())
                .reduce(name.length(), Math::max);
        column.setPrefWidth(Math.min(420, 34 + 8 * letters));
        return column;
    }
}
