package org.sweepscope.model.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.DuckDb;

/** Encodes a table with DuckDB's Parquet writer. */
public final class Parquet {
    private Parquet() {}

    public static byte[] bytes(Table table) throws IOException {
        Path staged = Files.createTempFile("sweepscope-", ".parquet");
        try (Connection connection = DuckDb.connect(Map.of());
                Statement statement = connection.createStatement()) {
            // Headers come from users' files and may differ only in case, which the names in a table may not.
            StringJoiner definitions = new StringJoiner(", ");
            StringJoiner headers = new StringJoiner(", ");
            for (int i = 0; i < table.columns().size(); i++) {
                Table.Column column = table.columns().get(i);
                definitions.add("c" + i + " " + column.type());
                headers.add("c" + i + " AS " + quoted(column.name(), "\""));
            }
            statement.execute("CREATE TABLE cells (" + definitions + ")");
            append(table, connection.unwrap(DuckDBConnection.class));
            statement.execute("COPY (SELECT " + headers + " FROM cells) TO " + quoted(staged.toString(), "'")
                    + " (FORMAT parquet)");
            return Files.readAllBytes(staged);
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    private static void append(Table table, DuckDBConnection connection) throws SQLException {
        try (DuckDBAppender appender = connection.createAppender("main", "cells")) {
            for (List<@Nullable Object> row : table.rows()) {
                appender.beginRow();
                for (Object cell : row) {
                    if (cell == null) {
                        appender.appendNull();
                    } else if (cell instanceof Double number) {
                        appender.append(number.doubleValue());
                    } else if (cell instanceof Integer count) {
                        appender.append(count.intValue());
                    } else if (cell instanceof Boolean flag) {
                        appender.append(flag.booleanValue());
                    } else if (cell instanceof LocalDate date) {
                        appender.append(date);
                    } else {
                        appender.append(cell.toString());
                    }
                }
                appender.endRow();
            }
        }
    }

    private static String quoted(String text, String quote) {
        return quote + text.replace("\0", "").replace(quote, quote + quote) + quote;
    }
}
