package org.sweepscope.model.analysis.sql;

import java.util.List;

/** One of the views that queries can name. Its name and columns are a contract. */
public record SqlView(String name, String description, List<Column> columns) {
    /** {@code type} is DuckDB's. */
    public record Column(String name, String type, String description) {}

    public static List<SqlView> all() {
        return Tables.ALL.stream().map(Table::view).toList();
    }
}
