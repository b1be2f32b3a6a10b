package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.UUID;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Adds rows to a table, inside the caller's transaction. Queries see them after {@link #flush} or {@link #close}. */
final class TableAppender implements AutoCloseable {
    private final DuckDBAppender rows;

    private TableAppender(Connection connection, String catalog, String schema, String table) throws SQLException {
        rows = connection.unwrap(DuckDBConnection.class).createAppender(catalog, schema, table);
        // An import hands its appenders from one thread to the next, and never uses them on two at once.
        rows.unsafeBreakThreadConfinement();
    }

    static TableAppender of(Connection connection, String table) throws SQLException {
        return new TableAppender(connection, Database.CATALOG, Schema.NAME, table);
    }

    static TableAppender temporary(Connection connection, String table) throws SQLException {
        return new TableAppender(connection, "temp", "main", table);
    }

    void add(@Nullable Object... values) throws SQLException {
        begin(values).endRow();
    }

    /** A row whose last columns are numbers, of which NaN stands for NULL. */
    void addWithNumbers(double[] numbers, @Nullable Object... values) throws SQLException {
        begin(values);
        for (double number : numbers) {
            if (Double.isNaN(number)) {
                rows.appendNull();
            } else {
                rows.append(number);
            }
        }
        rows.endRow();
    }

    private DuckDBAppender begin(@Nullable Object[] values) throws SQLException {
        rows.beginRow();
        for (Object value : values) {
            if (value == null) {
                rows.appendNull();
            } else if (value instanceof String text) {
                rows.append(text);
            } else if (value instanceof Long number) {
                rows.append(number.longValue());
            } else if (value instanceof Integer number) {
                rows.append(number.intValue());
            } else if (value instanceof Boolean truth) {
                rows.append(truth.booleanValue());
            } else if (value instanceof UUID id) {
                rows.append(id);
            } else if (value instanceof LocalDate date) {
                rows.append(date);
            } else if (value instanceof double[] numbers) {
                rows.append(numbers);
            } else {
                rows.append(((Double) value).doubleValue());
            }
        }
        return rows;
    }

    void flush() throws SQLException {
        rows.flush();
    }

    @Override
    public void close() throws SQLException {
        try (rows) {
            // Closing the appender flushes it too, but hides a failure to do so.
            rows.flush();
        }
    }
}
