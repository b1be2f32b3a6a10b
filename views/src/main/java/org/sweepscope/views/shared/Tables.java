package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Read-only tables whose rows come in a meaningful order. */
public final class Tables {
    private Tables() {}

    public static <T> TableView<T> plain(String id, String whenEmpty) {
        TableView<T> table = Ui.id(id, Ui.styled(new TableView<>(), Styles.DENSE, Tweaks.EDGE_TO_EDGE, "compact"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Ui.label(whenEmpty, "muted"));
        return table;
    }

    public static <T, V> TableColumn<T, V> column(String title, int width, Function<T, V> value) {
        TableColumn<T, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(value.apply(cell.getValue())));
        return column;
    }

    /** A column that cannot be sorted by. */
    public static <T> TableColumn<T, String> text(String title, int width, Function<T, String> value) {
        TableColumn<T, String> column = column(title, width, value);
        column.setSortable(false);
        return column;
    }

    public static <T> TableColumn<T, String> number(String title, Function<T, String> value) {
        TableColumn<T, String> column = text(title, Math.max(90, 8 * title.length()), value);
        column.getStyleClass().addAll(Tweaks.ALIGN_RIGHT, "number-column");
        return column;
    }
}
