package org.sweepscope.model.analysis.sql;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.DuckDb;
import org.sweepscope.model.results.ResultStore;

/**
 * Answers queries from a copy of the results in memory. That database has no access to any file, so no query can reach
 * the results database. A view is filled when a query first names it, and again after the results have changed.
 */
public final class SqlSession implements AutoCloseable {
    private static final long CANCEL_POLL_MILLIS = 50;

    private final Set<String> filled = new HashSet<>();
    private String filledFrom = "";
    private @Nullable Connection connection;

    /**
     * Runs one query, and says whether it had more than {@code limit} rows.
     *
     * @throws SweepscopeException if the query is wrong, or does more than read
     * @throws CancellationException if {@code progress} cancels
     */
    public synchronized boolean run(ResultStore store, String query, long limit, RowSink sink, Progress progress) {
        try {
            Connection open = connect();
            fill(open, ReadingQuery.tables(open, query), new Contents(store, progress));
            progress.report(-1, "Running the query");
            return execute(open, query, limit, sink, progress);
        } catch (SQLException e) {
            progress.throwIfCancelled();
            throw new SweepscopeException(explain(e), e);
        }
    }

    private Connection connect() throws SQLException {
        if (connection == null) {
            Connection fresh = DuckDb.connect(Map.of("memory_limit", "2GB", "jdbc_stream_results", "true"));
            try (Statement statement = fresh.createStatement()) {
                statement.execute(
                        "SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true");
                statement.execute("CREATE SCHEMA scratch");
            }
            for (Table<?> table : Tables.ALL) {
                table.create(fresh);
            }
            connection = fresh;
        }
        return connection;
    }

    private void fill(Connection open, Set<String> named, Contents contents) throws SQLException {
        String revision = contents.store().file() + "|" + contents.store().revision();
        if (!revision.equals(filledFrom)) {
            filled.clear();
            filledFrom = revision;
        }
        for (Table<?> table : Tables.ALL) {
            if (named.contains(table.name()) && !filled.contains(table.name())) {
                table.fill(open, contents);
                filled.add(table.name());
            }
        }
    }

    /** The driver ends a streamed result silently when the query fails midway, so the result is first made whole. */
    private static boolean execute(Connection open, String query, long limit, RowSink sink, Progress progress)
            throws SQLException {
        open.prepareStatement(query).close(); // Its errors quote the user's text, not the wrapper below.
        try (Statement statement = open.createStatement()) {
            executeWatched(
                    open,
                    "CREATE TABLE scratch.result AS FROM query('" + query.replace("'", "''") + "')"
                            + (limit < Integer.MAX_VALUE ? " LIMIT " + (limit + 1) : ""),
                    progress);
            try (ResultSet rows = statement.executeQuery("FROM scratch.result")) {
                return deliver(rows, limit, sink, progress);
            }
        } finally {
            executeWatched(open, "DROP TABLE IF EXISTS scratch.result", Progress.NONE);
        }
    }

    private static void executeWatched(Connection open, String command, Progress progress) throws SQLException {
        ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
        try (Statement statement = open.createStatement()) {
            Future<?> watching = watcher.scheduleWithFixedDelay(
                    () -> cancelIfAsked(statement, progress), 0, CANCEL_POLL_MILLIS, TimeUnit.MILLISECONDS);
            statement.execute(command);
            watching.cancel(false);
        } finally {
            watcher.shutdownNow();
        }
    }

    private static void cancelIfAsked(Statement statement, Progress progress) {
        try {
            if (progress.cancelled()) {
                statement.cancel();
            }
        } catch (SQLException alreadyClosed) {
            // The query ended first.
        }
    }

    private static boolean deliver(ResultSet rows, long limit, RowSink sink, Progress progress) throws SQLException {
        List<String> names = new ArrayList<>();
        int width = rows.getMetaData().getColumnCount();
        for (int column = 1; column <= width; column++) {
            names.add(rows.getMetaData().getColumnLabel(column));
        }
        sink.columns(names);
        for (long count = 0; rows.next(); count++) {
            progress.throwIfCancelled();
            if (count == limit) {
                return true;
            }
            List<@Nullable Object> values = new ArrayList<>(width);
            for (int column = 1; column <= width; column++) {
                values.add(Cells.plain(rows.getObject(column)));
            }
            sink.row(values);
        }
        return false;
    }

    private static String explain(SQLException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)^.*closed pending query result\\s*Error: ", "")
                .replaceFirst("(?s)\\s*LINE \\d+: CREATE TABLE scratch.result.*", "")
                .stripTrailing();
        if (message.startsWith("Out of Memory")) {
            return "The query needs more than the limit of 2 GB of memory. Narrow it.";
        }
        return message.startsWith("Catalog Error: Table with name")
                ? message.lines().findFirst().orElse("") + " The views are "
                        + Words.list(Tables.ALL.stream().map(Table::name).toList()) + "."
                : message;
    }

    @Override
    public synchronized void close() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            throw new SweepscopeException(explain(e), e);
        } finally {
            connection = null;
            filled.clear();
        }
    }
}
