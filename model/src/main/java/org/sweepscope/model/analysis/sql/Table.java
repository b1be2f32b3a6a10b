package org.sweepscope.model.analysis.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;

/** A view's definition: where its rows come from, and how each column is read from one. */
final class Table<T> {
    private final String name;
    private final String description;
    private final BiConsumer<Contents, Consumer<T>> rows;
    private final List<SqlView.Column> columns = new ArrayList<>();
    private final List<Function<T, @Nullable Object>> readings = new ArrayList<>();

    Table(String name, String description, BiConsumer<Contents, Consumer<T>> rows) {
        this.name = name;
        this.description = description;
        this.rows = rows;
    }

    Table<T> column(String column, String type, String meaning, Function<T, @Nullable Object> reading) {
        columns.add(new SqlView.Column(column, type, meaning));
        readings.add(reading);
        return this;
    }

    Table<T> text(String column, String meaning, Function<T, @Nullable Object> reading) {
        return column(column, "VARCHAR", meaning, reading);
    }

    Table<T> integer(String column, String meaning, Function<T, @Nullable Object> reading) {
        return column(column, "INTEGER", meaning, reading);
    }

    Table<T> flag(String column, String meaning, Function<T, @Nullable Object> reading) {
        return column(column, "BOOLEAN", meaning, reading);
    }

    String name() {
        return name;
    }

    SqlView view() {
        return new SqlView(name, description, List.copyOf(columns));
    }

    void create(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(columns.stream()
                    .map(column -> '"' + column.name() + "\" " + column.type())
                    .collect(Collectors.joining(", ", "CREATE OR REPLACE TABLE " + name + " (", ")")));
        }
    }

    /** Starts from an empty table, since a cancelled fill leaves a part. */
    void fill(Connection connection, Contents contents) throws SQLException {
        create(connection);
        // Otherwise each few thousand rows are a transaction of their own, which is several times slower.
        try (Statement statement = connection.createStatement()) {
            statement.execute("BEGIN");
            try {
                append(connection, contents);
            } catch (SQLException | RuntimeException e) {
                statement.execute("ROLLBACK");
                throw e;
            }
            statement.execute("COMMIT");
        }
    }

    private void append(Connection connection, Contents contents) throws SQLException {
        try (DuckDBAppender appender = connection.unwrap(DuckDBConnection.class).createAppender("main", name)) {
            rows.accept(contents, row -> {
                contents.progress().throwIfCancelled();
                try {
                    appender.beginRow();
                    for (Function<T, @Nullable Object> reading : readings) {
                        append(appender, reading.apply(row));
                    }
                    appender.endRow();
                } catch (SQLException e) {
                    throw new SweepscopeException("Cannot fill the view " + name + ": " + e.getMessage(), e);
                }
            });
            appender.flush(); // Closing would hide a failure.
        }
    }

    private static void append(DuckDBAppender appender, @Nullable Object value) throws SQLException {
        if (value == null) {
            appender.appendNull();
        } else if (value instanceof Double number) {
            appender.append(number.doubleValue());
        } else if (value instanceof Integer number) {
            appender.append(number.intValue());
        } else if (value instanceof Long number) {
            appender.append(number.longValue());
        } else if (value instanceof Boolean truth) {
            appender.append(truth.booleanValue());
        } else if (value instanceof LocalDate date) {
            appender.append(date);
        } else if (value instanceof LocalDateTime time) {
            appender.append(time);
        } else {
            appender.append(value.toString());
        }
    }
}
