package org.sweepscope.model.results.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.DuckDb;

/**
 * Creates and opens the DuckDB file. DuckDB admits one writing process or many reading ones and fails the others at
 * once, so opening waits for its turn.
 */
final class DatabaseFile {

    /** A quarter of DuckDB's own. A write holds the last group in memory, and writes all of it again. */
    private static final int ROW_GROUP = 32_768;

    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long PAUSE_MILLIS = 50;
    private static final Pattern LOCKED =
            Pattern.compile("Could not set lock|used by another process|File is already open in");
    private static final Pattern NO_ROOM =
            Pattern.compile("No space left|not enough space|File too large|[Qq]uota exceeded");
    private static final Pattern DENIED = Pattern.compile("Permission denied|Read-only file system|Access is denied");
    private static final Pattern DAMAGED =
            Pattern.compile("Corrupt|Serialization Error|Could not read (?:enough|all) bytes");

    private final Path file;
    private final Path log;

    DatabaseFile(Path file) {
        this.file = file;
        this.log = logOf(file);
    }

    static Path logOf(Path database) {
        return database.getFileSystem().getPath(database + ".wal");
    }

    /** Differs whenever the content may have changed. It does not open the file. */
    String revision() {
        return stamp(file) + "|" + stamp(log);
    }

    private static String stamp(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException e) {
            return "";
        }
    }

    boolean isMissing() throws IOException {
        return Files.notExists(file) || (Files.isRegularFile(file) && Files.size(file) == 0);
    }

    /** Builds the file aside, so that neither a crash nor another process finds it half made. */
    void create(Schema schema) throws IOException, SQLException {
        // In this order, since a rival's log appears after its database.
        if (Files.exists(log) && isMissing()) {
            throw new SweepscopeException(file + " is missing, but its log " + log
                    + " is there. Put the database back, or delete the log to start afresh.");
        }
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path staged = folder.resolve(".sweepscope-" + UUID.randomUUID() + ".tmp");
        try {
            try (Connection connection = attach(staged, false)) {
                Sql.update(connection, "BEGIN");
                schema.create(connection);
                Sql.update(connection, "COMMIT");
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
            Files.deleteIfExists(logOf(staged));
        }
    }

    Connection open(boolean readOnly, Progress progress) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return attach(file, readOnly);
            } catch (SQLException e) {
                String message = String.valueOf(e.getMessage());
                if (!LOCKED.matcher(message).find()) {
                    throw failure(e, true);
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

    /** DuckDB's failure in the user's terms. */
    SweepscopeException failure(Exception cause, boolean opening) {
        String message = String.valueOf(cause.getMessage());
        String problem;
        if (NO_ROOM.matcher(message).find()) {
            problem =
                    " cannot be written: the disk is full, or the file is at its size limit. Its content is unchanged.";
        } else if (DENIED.matcher(message).find()) {
            problem = " cannot be opened: permission denied. It is unchanged.";
        } else if (opening || DAMAGED.matcher(message).find()) {
            problem = " is damaged, or is not a database that this version can open (" + DuckDb.cause(cause)
                    + "). It is unchanged.";
        } else {
            problem = " cannot be used (" + DuckDb.cause(cause) + "). Its content is unchanged.";
        }
        return new SweepscopeException(file + problem, cause);
    }

    /** Stands in for a file that does not exist. */
    static Connection inMemory() throws SQLException {
        Connection connection = DuckDb.connect(Map.of());
        Sql.script(connection, "ATTACH ':memory:' AS " + Database.CATALOG + "; USE " + Database.CATALOG);
        return connection;
    }

    /** Attached rather than named in the URL, where a semicolon starts an option and a .json file becomes a view. */
    private static Connection attach(Path path, boolean readOnly) throws SQLException {
        Connection connection = DuckDb.connect(Map.of(
                "memory_limit",
                "768MB",
                "write_buffer_row_group_count",
                "1",
                "temp_directory",
                path + ".tmp",
                // The driver ends a streamed result silently when its query fails midway, which would drop points.
                "jdbc_stream_results",
                "false"));
        try (Statement statement = connection.createStatement()) {
            statement.execute("ATTACH " + Sql.literal(path.toString()) + " AS " + Database.CATALOG + " (TYPE duckdb"
                    + (readOnly ? ", READ_ONLY)" : ", ROW_GROUP_SIZE " + ROW_GROUP + ")"));
            statement.execute("USE " + Database.CATALOG);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
