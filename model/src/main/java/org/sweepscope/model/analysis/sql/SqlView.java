package org.sweepscope.model.analysis.sql;

import java.util.List;
import org.sweepscope.model.results.store.StoreViews;

/** One of the views that queries can name. Its name and columns are a contract. */
public record SqlView(String name, String description, List<Column> columns) {
    /** {@code type} is DuckDB's. */
    public record Column(String name, String type, String description) {}

    public static List<SqlView> all() {
        return StoreViews.all().stream()
                .map(view -> new SqlView(
                        view.name(),
                        view.description(),
                        view.columns().stream()
                                .map(column -> new Column(column.name(), column.type(), column.meaning()))
                                .toList()))
                .toList();
    }
}
