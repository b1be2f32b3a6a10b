package org.sweepscope.model.results;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.sweepscope.model.core.SweepscopeException;

/** The tables of the database, and the version that names their layout. */
final class Schema {
    static final int VERSION = 1;
    /** The tables have a schema of their own, which leaves the plain names free for views meant for users. */
    static final String NAME = "store";
    /** The {@code kind} of the observations that points are derived from. */
    static final String PERFORMANCE = "performance";

    private static final String TABLES = """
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

    private Schema() {}

    static void create(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(TABLES);
        }
        Sql.update(connection, "INSERT INTO store.meta VALUES ('format_version', ?)", String.valueOf(VERSION));
    }

    /** Throws {@link SweepscopeException} unless the open database is one that this version understands. */
    static void check(Connection connection, Path file) throws SQLException {
        long tables = Sql.number(
                connection, "SELECT count(*) FROM duckdb_tables() WHERE schema_name = 'store' AND table_name = 'meta'");
        long version = tables == 0
                ? 0
                : Sql.number(
                        connection,
                        "SELECT max(try_cast(value AS INTEGER)) FROM store.meta WHERE key = 'format_version'");
        if (version < 1) {
            throw new SweepscopeException(file + " is a DuckDB file, but not a Sweepscope database. It is unchanged.");
        }
        if (version > VERSION) {
            throw new SweepscopeException(file + " was written by a newer Sweepscope: it has format " + version
                    + ", and this version reads format " + VERSION
                    + ". It is unchanged. Upgrade, or use another database.");
        }
    }
}
