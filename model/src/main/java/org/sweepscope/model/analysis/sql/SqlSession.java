package org.sweepscope.model.analysis.sql;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.store.Database;
import org.sweepscope.model.results.store.Sql;

/** Answers queries from the views of the results database, which it opens read-only and with no access to any other file. */
public final class SqlSession implements AutoCloseable {
    private static final long CANCEL_POLL_MILLIS = 50;
    private static final int PAGE = 32_768;
    private static final String RESULT = "memory.main.query_result";

    private final Supplier<Prices> prices;

    /** At the built-in prices. */
    public SqlSession() {
        prices = () -> Prices.BUILT_IN;
    }

    /** At the prices that the file holds when a query starts. */
    public SqlSession(Path priceFile) {
        prices = () -> PriceFile.read(priceFile);
    }

    /**
     * Runs one query, and says whether it had more than {@code limit} rows.
     *
     * @throws SweepscopeException if the query is wrong, or does more than read
     * @throws CancellationException if {@code progress} cancels
     */
    public boolean run(ResultStore store, String query, long limit, RowSink sink, Progress progress) {
        return new Database(store.file(), progress).readOrEmpty(progress, connection -> {
            try {
                return execute(connection, query, limit, sink, progress);
            } catch (SQLException e) {
                progress.throwIfCancelled();
                throw new SweepscopeException(explain(e), e);
            }
        });
    }

    /** The result is made whole first, so that a late failure is not taken for its end and a slow reader holds up no import. */
    private boolean execute(Connection open, String query, long limit, RowSink sink, Progress progress)
            throws SQLException {
        Sql.script(
                open,
                "SET memory_limit = '2GB'; SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true");
        if (PricedViews.mayBeUsedBy(ReadingQuery.check(open, query))) {
            PricedViews.create(open, prices, query);
        }
        progress.report(-1, "Running the query");
        open.prepareStatement(query).close(); // Its errors quote the user's text, not the wrapper below.
        executeWatched(
                open,
                "CREATE TABLE " + RESULT + " AS FROM query(" + Sql.literal(query) + ")"
                        + (limit < Integer.MAX_VALUE ? " LIMIT " + (limit + 1) : ""),
                progress);
        Sql.script(open, "USE memory; DETACH " + Database.CATALOG);
        return deliver(open, limit, sink, progress);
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

    private static boolean deliver(Connection open, long limit, RowSink sink, Progress progress) throws SQLException {
        List<String> names = new ArrayList<>();
        Sql.forEach(open, "DESCRIBE " + RESULT, column -> names.add(column.getString(1)));
        sink.columns(names);
        long rows = Sql.number(open, "SELECT count(*) FROM " + RESULT);
        long wanted = Math.min(rows, limit);
        for (long first = 0; first < wanted; first += PAGE) {
            Sql.forEach(
                    open, "FROM " + RESULT + " LIMIT " + Math.min(PAGE, wanted - first) + " OFFSET " + first, row -> {
                        progress.throwIfCancelled();
                        List<@Nullable Object> values = new ArrayList<>(names.size());
                        for (int column = 1; column <= names.size(); column++) {
                            values.add(Cells.plain(row.getObject(column)));
                        }
                        sink.row(values);
                    });
        }
        return rows > limit;
    }

    private static String explain(SQLException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)^.*closed pending query result\\s*Error: ", "")
                .replaceFirst("(?s)\\s*LINE \\d+: CREATE TABLE " + RESULT + ".*", "")
                .stripTrailing();
        if (message.startsWith("Out of Memory")) {
            return "The query needs more than the limit of 2 GB of memory. Narrow it.";
        }
        return message.startsWith("Catalog Error: Table with name")
                ? message.lines().findFirst().orElse("") + " The views are "
                        + Words.list(SqlView.all().stream().map(SqlView::name).toList()) + "."
                : message;
    }

    /** Nothing is held between queries. */
    @Override
    public void close() {}
}
