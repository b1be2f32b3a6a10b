package org.sweepscope.model.results.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.DoubleConsumer;

/** JDBC calls with bound parameters. */
public final class Sql {
    /** A result is held whole, so a long one is fetched this many rows at a time. */
    static final int PAGE = 16_384;

    @FunctionalInterface
    public interface RowHandler {
        void accept(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    interface PageHandler<T> {
        void accept(List<T> page) throws SQLException;
    }

    private Sql() {}

    public static void forEach(Connection connection, String query, RowHandler handler, Object... parameters)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            bind(statement, parameters);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    handler.accept(rows);
                }
            }
        }
    }

    static <T> List<T> list(Connection connection, String query, RowMapper<T> mapper, Object... parameters)
            throws SQLException {
        List<T> list = new ArrayList<>();
        forEach(connection, query, row -> list.add(mapper.map(row)), parameters);
        return list;
    }

    /**
     * Runs a query once for each page of keys, whose bounds are its two parameters: {@code key >= ? AND key < ?}.
     *
     * @param keys the table and its key, as in {@code SELECT id FROM store.texts}
     */
    static <T> void inPages(
            Connection connection,
            String keys,
            String query,
            RowMapper<T> mapper,
            PageHandler<T> handler,
            DoubleConsumer progress)
            throws SQLException {
        List<Long> starts = list(
                connection,
                "SELECT DISTINCT key - key % " + PAGE + " FROM (" + keys + ") t(key) ORDER BY 1",
                row -> row.getLong(1));
        for (int page = 0; page < starts.size(); page++) {
            progress.accept((double) page / starts.size());
            handler.accept(list(connection, query, mapper, starts.get(page), starts.get(page) + PAGE));
        }
    }

    /** The one value that the query gives; 0 for NULL. */
    public static long number(Connection connection, String query, Object... parameters) throws SQLException {
        long[] value = {0};
        forEach(connection, query, row -> value[0] = row.getLong(1), parameters);
        return value[0];
    }

    static double orNaN(ResultSet row, String column) throws SQLException {
        double value = row.getDouble(column);
        return row.wasNull() ? Double.NaN : value;
    }

    public static int update(Connection connection, String command, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(command)) {
            bind(statement, parameters);
            statement.execute();
            return statement.getUpdateCount();
        }
    }

    /** Several statements, with no parameters. */
    public static void script(Connection connection, String commands) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(commands);
        }
    }

    /** Makes a temporary table of one column, {@code key}, for queries to join. */
    static void keys(Connection connection, String table, String type, Collection<?> keys) throws SQLException {
        script(connection, "CREATE OR REPLACE TEMP TABLE " + table + " (key " + type + ")");
        try (TableAppender rows = TableAppender.temporary(connection, table)) {
            for (Object key : keys) {
                rows.add(key);
            }
        }
    }

    static UUID hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The first half of a SHA-256. */
    static UUID shortened(byte[] digest) {
        ByteBuffer bytes = ByteBuffer.wrap(digest);
        return new UUID(bytes.getLong(), bytes.getLong());
    }

    /** Stands for a long text, which would be slow to store and compare. */
    static long key(String text) {
        return key(hash(text));
    }

    static long key(UUID hash) {
        return hash.getMostSignificantBits() ^ hash.getLeastSignificantBits();
    }

    public static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private static void bind(PreparedStatement statement, Object... parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
    }
}
