package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;

/**
 * One imported row, as it was written.
 *
 * @param number its place in {@code source}, from 1
 * @param original JSON text
 */
public record StoredRow(long importId, String source, long number, String kind, String shape, String original) {
    private static final int PAGE = 32_768;

    static void forEach(Connection connection, Consumer<StoredRow> each) throws SQLException {
        inPages(
                connection,
                Progress.NONE,
                """
                SELECT o.import_id, s.name, o.row_number, o.kind, o.shape, o.original
                FROM store.observations o JOIN store.sources s ON s.import_id = o.import_id AND s.id = o.source_id
                WHERE o.rowid >= ? AND o.rowid < ?""",
                row -> each.accept(new StoredRow(
                        row.getLong(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6))));
    }

    /**
     * Runs a query whose last two parameters bound the observations' {@code rowid}, since a result is held whole and
     * all rows together may not fit in memory.
     */
    static void inPages(
            Connection connection, Progress progress, String query, Sql.RowHandler handler, Object... parameters)
            throws SQLException {
        long last = Sql.number(connection, "SELECT max(rowid) FROM store.observations");
        for (long first = 0; first <= last; first += PAGE) {
            progress.report(first / (last + 1.0), "Reading the points");
            Sql.forEach(
                    connection,
                    query,
                    handler,
                    Stream.concat(Stream.of(parameters), Stream.of(first, first + PAGE))
                            .toArray());
        }
    }
}
