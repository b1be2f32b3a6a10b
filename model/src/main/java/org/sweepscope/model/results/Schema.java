package org.sweepscope.model.results;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.core.SweepscopeException;

/**
 * The tables of the database, and the version that names their layout.
 *
 * @param migrations the first turns format 1 into format 2, and so on. A new database goes through them too
 */
record Schema(List<Migration> migrations) {
    /** One change of the format. It runs inside a transaction. */
    @FunctionalInterface
    interface Migration {
        void apply(Connection connection) throws SQLException;
    }

    /** To change the format, add a migration here, and leave {@link #FORMAT_1} as it is. */
    static final Schema CURRENT = new Schema(List.of());

    /** The tables have a schema of their own, which leaves the plain names free for views meant for users. */
    static final String NAME = "store";

    /** The {@code kind} of the observations that points are derived from. */
    static final String PERFORMANCE = "performance";

    private static final String VERSION = "format_version";

    private static final String FORMAT_1 = """
            CREATE SCHEMA store;
            CREATE TABLE store.meta (key VARCHAR NOT NULL, value VARCHAR NOT NULL);
            CREATE SEQUENCE store.import_ids;
            CREATE TABLE store.imports (
                id BIGINT NOT NULL, imported_at TIMESTAMP NOT NULL, paths VARCHAR NOT NULL, labels VARCHAR NOT NULL,
                added BIGINT NOT NULL, duplicates BIGINT NOT NULL, evals BIGINT NOT NULL);
            CREATE TABLE store.notes (
                import_id BIGINT NOT NULL, position INTEGER NOT NULL, kind VARCHAR NOT NULL,
                source VARCHAR NOT NULL, reason VARCHAR NOT NULL);
            CREATE TABLE store.sources (
                import_id BIGINT NOT NULL, id INTEGER NOT NULL, name VARCHAR NOT NULL, hints VARCHAR NOT NULL);
            CREATE TABLE store.observations (
                import_id BIGINT NOT NULL, source_id INTEGER NOT NULL, row_number BIGINT NOT NULL,
                kind VARCHAR NOT NULL, shape VARCHAR NOT NULL,
                original VARCHAR NOT NULL, original_hash BIGINT NOT NULL,
                synthetic BOOLEAN NOT NULL, uncertainty INTEGER NOT NULL,
                model VARCHAR, gpu VARCHAR, framework VARCHAR, precision VARCHAR, workload VARCHAR, conc INTEGER,
                fingerprint VARCHAR, measurement VARCHAR);
            CREATE TABLE store.corrections (
                was_model VARCHAR, was_gpu VARCHAR, was_framework VARCHAR, was_precision VARCHAR, was_workload VARCHAR,
                was_conc INTEGER, was_measurement VARCHAR,
                model VARCHAR, gpu VARCHAR, framework VARCHAR, precision VARCHAR, workload VARCHAR,
                conc INTEGER, measurement VARCHAR, changes VARCHAR NOT NULL, counted_gpus INTEGER NOT NULL);
            """;

    int version() {
        return 1 + migrations.size();
    }

    void create(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(FORMAT_1);
        }
        migrate(connection, 1);
    }

    void migrate(Connection connection, int from) throws SQLException {
        for (Migration migration : migrations.subList(from - 1, migrations.size())) {
            migration.apply(connection);
        }
        setMeta(connection, VERSION, String.valueOf(version()));
    }

    static void setMeta(Connection connection, String key, String value) throws SQLException {
        Sql.update(connection, "DELETE FROM store.meta WHERE key = ?", key);
        Sql.update(connection, "INSERT INTO store.meta VALUES (?, ?)", key, value);
    }

    /** The format of the open database. Throws {@link SweepscopeException} unless this version understands it. */
    int versionOf(Connection connection, Path file) throws SQLException {
        long tables = Sql.number(
                connection, "SELECT count(*) FROM duckdb_tables() WHERE schema_name = 'store' AND table_name = 'meta'");
        long found = tables == 0
                ? 0
                : Sql.number(
                        connection, "SELECT max(try_cast(value AS INTEGER)) FROM store.meta WHERE key = ?", VERSION);
        if (found < 1) {
            throw new SweepscopeException(file + " is a DuckDB file, but not a Sweepscope database. It is unchanged.");
        }
        if (found > version()) {
            throw new SweepscopeException(file + " was written by a newer Sweepscope: it has format " + found
                    + ", and this version reads format " + version()
                    + ". It is unchanged. Upgrade, or use another database.");
        }
        return (int) found;
    }

    /** Reads every value. DuckDB checks a block only when it reads it, and would write on beside a damaged one. */
    static void verify(Connection connection) throws SQLException {
        List<String> tables = new ArrayList<>();
        Sql.forEach(
                connection,
                "SELECT table_name FROM duckdb_tables() WHERE schema_name = 'store'",
                row -> tables.add(row.getString(1)));
        for (String table : tables) {
            Sql.forEach(
                    connection,
                    "SELECT max(hash(COLUMNS(*))) FROM store.\"" + table.replace("\"", "\"\"") + "\"",
                    row -> {});
        }
    }
}
