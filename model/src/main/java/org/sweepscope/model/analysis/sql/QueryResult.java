package org.sweepscope.model.analysis.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result that is kept in memory. */
public final class QueryResult implements RowSink {
    private final List<String> columns = new ArrayList<>();
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    @Override
    public void columns(List<String> names) {
        columns.addAll(names);
    }

    public List<String> columns() {
        return Collections.unmodifiableList(columns);
    }

    @Override
    public void row(List<@Nullable Object> values) {
        rows.add(values);
    }

    public List<List<@Nullable Object>> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Whether the column holds numbers, which are aligned right. */
    public boolean numeric(int column) {
        return rows.stream().anyMatch(row -> row.get(column) instanceof Number);
    }
}
