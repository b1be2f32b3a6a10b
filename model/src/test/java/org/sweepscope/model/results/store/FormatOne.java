package org.sweepscope.model.results.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

/** Makes databases of format 1, and looks into any without upgrading it. */
final class FormatOne {
    private FormatOne() {}

    /** With the imports of a database of today's format. The columns of identity stay empty, as only corrections need them. */
    static Path write(Path file, Path like) throws SQLException {
        execute(file, Schema.FORMAT_1 + "ATTACH " + Sql.literal(like.toString()) + " AS own (READ_ONLY);" + """
                INSERT INTO store.meta VALUES ('format_version', '1');
                INSERT INTO store.imports FROM own.store.imports;
                INSERT INTO store.sources FROM own.store.sources;
                INSERT INTO store.observations BY NAME
                    SELECT import_id, source_id, row_number, kind, shape, original, 0 AS original_hash, false AS synthetic, 0 AS uncertainty
                    FROM own.store.observations JOIN own.store.texts t ON t.id = text_id""");
        return file;
    }

    static void execute(Path file, String script) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file)) {
            Sql.script(connection, script);
        }
    }

    static List<String> column(Path file, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file)) {
            return Sql.list(connection, query, row -> row.getString(1));
        }
    }

    static String meta(Path file, String key) throws SQLException {
        return column(file, "SELECT value FROM store.meta WHERE key = " + Sql.literal(key))
                .get(0);
    }
}
