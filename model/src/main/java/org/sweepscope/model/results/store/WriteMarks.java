package org.sweepscope.model.results.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.sweepscope.model.core.SweepscopeException;

/**
 * Signs each write with the id of its database. DuckDB replays whatever log lies beside a file, but only in memory
 * while it is open for reading, and there the log of another database shows by its signature.
 */
final class WriteMarks {
    private static final String DATABASE = "database_id";
    private static final String LAST_WRITE = "last_write";

    private WriteMarks() {}

    /** Gives a value of the table {@code meta} that no other write has. */
    static String add(Connection connection) throws SQLException {
        List<String> ids =
                Sql.list(connection, "SELECT value FROM store.meta WHERE key = ?", row -> row.getString(1), DATABASE);
        String id = ids.isEmpty() ? UUID.randomUUID().toString() : ids.get(0);
        if (ids.isEmpty()) {
            Schema.setMeta(connection, DATABASE, id);
        }
        String mark = id + " " + UUID.randomUUID();
        Schema.setMeta(connection, LAST_WRITE, mark);
        return mark;
    }

    static void refuseForeign(Connection connection, Path file) throws SQLException {
        Path log = file.getFileSystem().getPath(file + ".wal");
        String signers = "SELECT count(DISTINCT split_part(value, ' ', 1)) FROM store.meta WHERE key IN (?, ?)";
        if (Files.exists(log) && Sql.number(connection, signers, DATABASE, LAST_WRITE) > 1) {
            throw new SweepscopeException(log + " is the log of another database than " + file
                    + ". Both are unchanged. Move the log back beside its own database, or delete it.");
        }
    }
}
