package org.sweepscope.model.results;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/**
 * The DuckDB file, opened for one operation at a time. DuckDB admits one writing process or many reading ones and
 * fails the others at once, so an operation waits for its turn here.
 */
final class Database {
    static final String CATALOG = "results";

    @FunctionalInterface
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Carries a database failure through code that knows nothing of SQL. */
    static final class UncheckedSqlException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UncheckedSqlException(SQLException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long PAUSE_MILLIS = 50;
    private static final Pattern LOCKED =
            Pattern.compile("Could not set lock|used by another process|File is already open in");
    /** File locks belong to the process, so they do not keep its own threads apart. */
    private static final Map<Path, Lock> TURNS = new ConcurrentHashMap<>();

    private final Path file;

    Database(Path file) {
        this.file = file;
    }

    /** Leaves the file as it is, and gives {@code ifMissing} where there is none. */
    <T> T read(T ifMissing, Work<T> work) {
        return inTurn(Progress.NONE, () -> {
            if (isMissing()) {
                return ifMissing;
            }
            try (Connection connection = open(true, Progress.NONE)) {
                return work.run(connection);
            }
        });
    }

    /** Runs the work as one transaction, and creates the file if need be. */
    <T> T write(Progress progress, Work<T> work) {
        return inTurn(progress, () -> {
            if (isMissing()) {
                create();
            }
            // Opening to write may already change the file, so a file that must be refused is refused before.
            open(true, progress).close();
            try (Connection connection = open(false, progress)) {
                connection.setAutoCommit(false);
                T result = work.run(connection);
                progress.throwIfCancelled();
                connection.commit();
                return result;
            }
        });
    }

    /** Differs whenever the content may have changed. It does not open the file. */
    String revision() {
        return stamp(file) + "|" + stamp(Path.of(file + ".wal"));
    }

    private static String stamp(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException e) {
            return "";
        }
    }

    @FunctionalInterface
    private interface Operation<T> {
        T run() throws SQLException, IOException, InterruptedException;
    }

    private <T> T inTurn(Progress progress, Operation<T> operation) {
        try {
            Lock turn =
                    TURNS.computeIfAbsent(file.toFile().getCanonicalFile().toPath(), key -> new ReentrantLock(true));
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
            throw SweepscopeException.cannot("use the database", file, e);
        } catch (SQLException | UncheckedSqlException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new SweepscopeException("Cannot use the database " + file + ", which is unchanged: " + cause, e);
        }
    }

    private boolean isMissing() throws IOException {
        return Files.notExists(file) || (Files.isRegularFile(file) && Files.size(file) == 0);
    }

    /** Builds the file aside, so that neither a crash nor another process finds it half made. */
    private void create() throws IOException, SQLException {
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path staged = folder.resolve(".sweepscope-" + UUID.randomUUID() + ".tmp");
        try {
            try (Connection connection = attach(staged, false)) {
                Schema.create(connection);
                Sql.update(connection, "CHECKPOINT");
            }
            try {
                Files.createLink(file, staged); // Unlike a move, this cannot replace what a rival has just made.
            } catch (FileSystemException | UnsupportedOperationException e) {
                if (isMissing()) {
                    Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    private Connection open(boolean readOnly, Progress progress) throws SQLException, InterruptedException {
        Connection connection = attachWhenFree(readOnly, progress);
        try {
            Schema.check(connection, file);
            return connection;
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private Connection attachWhenFree(boolean readOnly, Progress progress) throws SQLException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return attach(file, readOnly);
            } catch (SQLException e) {
                String message = String.valueOf(e.getMessage());
                if (!LOCKED.matcher(message).find()) {
                    throw refusal(message, e);
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new SweepscopeException(
                            "Another program has held " + file + " for " + PATIENCE.toMinutes()
                                    + " minutes. Close it there, and try again.",
                            e);
                }
            }
            progress.report(-1, "Waiting for another program to release the database");
            progress.throwIfCancelled();
            Thread.sleep(PAUSE_MILLIS + ThreadLocalRandom.current().nextLong(PAUSE_MILLIS));
        }
    }

    private SweepscopeException refusal(String message, SQLException cause) {
        String problem = message.contains("Permission denied") || message.contains("Read-only file system")
                ? " cannot be opened: permission denied."
                : " is damaged, or is not a database that this version can open ("
                        + message.lines().findFirst().orElse("") + ").";
        return new SweepscopeException(file + problem + " It is unchanged.", cause);
    }

    /** Attached rather than named in the URL, where a semicolon starts an option and a .json file becomes a view. */
    private static Connection attach(Path path, boolean readOnly) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("memory_limit", "768MB");
        settings.setProperty("temp_directory", path + ".tmp");
        // The driver ends a streamed result silently when its query fails midway, which would drop points.
        settings.setProperty("jdbc_stream_results", "false");
        Connection connection = DriverManager.getConnection("jdbc:duckdb:", settings);
        try (Statement statement = connection.createStatement()) {
            statement.execute("ATTACH '" + path.toString().replace("'", "''") + "' AS " + CATALOG + " (TYPE duckdb"
                    + (readOnly ? ", READ_ONLY)" : ")"));
            statement.execute("USE " + CATALOG);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
