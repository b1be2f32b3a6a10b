package org.sweepscope.model.results.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** Runs one operation at a time on the database, in the current format. A write happens wholly or not at all. */
public final class Database {
    @FunctionalInterface
    public interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Carries a database failure through code that knows nothing of SQL. */
    static final class UncheckedSqlException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UncheckedSqlException(SQLException cause) {
            super(cause.getMessage(), cause);
        }
    }

    @FunctionalInterface
    private interface Operation<T> {
        T run() throws SQLException, IOException, InterruptedException;
    }

    /** The name under which the file is attached. */
    public static final String CATALOG = "results";

    private static final long PAUSE_MILLIS = 50;

    /** File locks belong to the process, so they do not keep its own threads apart. */
    private static final Map<Path, Lock> TURNS = new ConcurrentHashMap<>();

    private final Path path;
    private final DatabaseFile file;
    private final Schema schema;
    private final Progress upgrades;

    /** {@code upgrades} hears of an upgrade, or a wait, in an operation that has no progress of its own. */
    public Database(Path path, Progress upgrades) {
        this(path, Schema.CURRENT, upgrades);
    }

    Database(Path path, Schema schema, Progress upgrades) {
        this.path = path;
        this.file = new DatabaseFile(path);
        this.schema = schema;
        this.upgrades = upgrades;
    }

    /** Leaves a file that is up to date as it is, and gives {@code ifMissing} where there is none. */
    public <T> T read(T ifMissing, Work<T> work) {
        return read(upgrades, ifMissing, work);
    }

    public <T> T read(Progress progress, T ifMissing, Work<T> work) {
        return inTurn(progress, () -> file.isMissing() ? ifMissing : reading(progress, work));
    }

    /** As {@link #read}, but where there is no file the work gets empty tables in memory. */
    public <T> T readOrEmpty(Progress progress, Work<T> work) {
        return inTurn(progress, () -> {
            if (!file.isMissing()) {
                return reading(progress, work);
            }
            try (Connection connection = DatabaseFile.inMemory()) {
                schema.create(connection);
                return work.run(connection);
            }
        });
    }

    private <T> T reading(Progress progress, Work<T> work) throws SQLException, IOException, InterruptedException {
        while (true) {
            try (Connection connection = file.open(true, progress)) {
                if (schema.outdatedFormat(connection, path).isEmpty()) {
                    return work.run(connection);
                }
            }
            if (WritableCopies.needed(path)) {
                return new Database(WritableCopies.of(path), schema, upgrades).readOrEmpty(progress, work);
            }
            transaction(progress, connection -> true);
        }
    }

    /** Throws {@link SweepscopeException} if any part of the file is damaged. */
    public void verify() {
        read(true, connection -> {
            Schema.verify(connection);
            return true;
        });
    }

    public <T> T write(Work<T> work) {
        return write(upgrades, work);
    }

    /** Runs the work as one transaction, and creates the file if need be. */
    public <T> T write(Progress progress, Work<T> work) {
        return inTurn(progress, () -> {
            if (file.isMissing()) {
                file.create(schema);
            }
            return transaction(progress, work);
        });
    }

    /** An upgrade is part of the first transaction that needs it. */
    private <T> T transaction(Progress progress, Work<T> work) throws SQLException, InterruptedException {
        // Opening to write may already change the file, so a file that must be refused is refused before.
        try (Connection connection = file.open(true, progress)) {
            if (schema.outdatedFormat(connection, path).isPresent()) {
                progress.report(-1, "Checking the database before its upgrade");
                Schema.verify(connection);
            }
        }
        String mark;
        T result;
        SQLException doubt;
        try (Connection connection = file.open(false, progress)) {
            connection.setAutoCommit(false);
            OptionalInt outdated = schema.outdatedFormat(connection, path);
            if (outdated.isPresent()) {
                schema.upgrade(connection, outdated.getAsInt(), progress);
            }
            result = work.run(connection);
            mark = WriteMarks.add(connection);
            progress.throwIfCancelled();
            try {
                connection.commit();
                connection.setAutoCommit(true);
                Compaction.ifWasteful(connection);
                return result;
            } catch (SQLException e) {
                doubt = e;
            }
        }
        // On a full disk a commit can reach the log, and so take effect, and still fail on its way into the
        // file. A compaction that fails leaves the commit as it is.
        try (Connection connection = file.open(true, Progress.NONE)) {
            if (Sql.number(connection, "SELECT count(*) FROM store.meta WHERE value = ?", mark) == 0) {
                throw doubt;
            }
            return result;
        }
    }

    /** Differs whenever the content may have changed. It does not open the file. */
    public String revision() {
        return file.revision();
    }

    private <T> T inTurn(Progress progress, Operation<T> operation) {
        try {
            Lock turn =
                    TURNS.computeIfAbsent(path.toFile().getCanonicalFile().toPath(), key -> new ReentrantLock(true));
            while (!turn.tryLock(PAUSE_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.throwIfCancelled();
            }
            try {
                return operation.run();
            } finally {
                turn.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (IOException e) {
            throw SweepscopeException.cannot("use the database", path, e);
        } catch (SQLException | UncheckedSqlException e) {
            throw file.failure(e, false);
        }
    }
}
