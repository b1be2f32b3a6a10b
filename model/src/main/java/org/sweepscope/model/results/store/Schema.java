package org.sweepscope.model.results.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/**
 * The tables of the database, and the version that names their layout.
 *
 * @param migrations the first turns format 1 into format 2, and so on. A new database goes through them too
 * @param derivation as {@link Derivation#VERSION}
 */
public record Schema(List<Migration> migrations, int derivation) {
    /** One change of the format. It runs inside a transaction. */
    @FunctionalInterface
    interface Migration {
        void apply(Connection connection) throws SQLException;
    }

    /** To change the format, add a migration here, and leave {@link #FORMAT_1} as it is. */
    static final Schema CURRENT =
            new Schema(List.of(connection -> Sql.script(connection, Schema.FORMAT_2)), Derivation.VERSION);

    /** The tables have a schema of their own, which leaves the plain names free for views meant for users. */
    static final String NAME = "store";

    /** The {@code kind} of the observations that points are derived from. */
    static final String PERFORMANCE = "performance";

    private static final String VERSION = "format_version";

    private static final String DERIVATION = "derivation_version";
    static final String FORMAT_1 = """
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

    /**
     * Keeps each text once. Of the derived tables it makes only what ties the corrections to their observations, since
     * {@link Derivation} follows it.
     */
    private static final String FORMAT_2 = """
            CREATE TEMP TABLE numbered AS
                SELECT *, min(id) OVER (PARTITION BY hash) AS text_id FROM (
                    SELECT *, row_number() OVER (ORDER BY import_id, source_id, row_number) AS id FROM (
                        SELECT rowid AS old, import_id, source_id, row_number, kind, shape, sha256(original)[:32]::UUID AS hash,
                            hash(model, gpu, framework, precision, workload, conc, measurement) AS identity
                        FROM store.observations));
            CREATE TABLE store.texts (id BIGINT, hash UUID, original VARCHAR USING COMPRESSION fsst);
            INSERT INTO store.texts
                SELECT id, hash, original FROM store.observations o JOIN numbered ON old = o.rowid WHERE id = text_id;
            CREATE OR REPLACE TABLE store.observations AS
                SELECT id, import_id, source_id, row_number, kind, shape, text_id FROM numbered ORDER BY id;
            CREATE TABLE store.copies (observation BIGINT, original BIGINT);
            CREATE TABLE store.readings AS SELECT id AS observation, identity FROM numbered WHERE kind = 'performance';
            CREATE OR REPLACE TABLE store.corrections AS
                SELECT hash(was_model, was_gpu, was_framework, was_precision, was_workload, was_conc, was_measurement) AS was,
                    was_measurement, changes, counted_gpus
                FROM store.corrections;
            """;

    int version() {
        return 1 + migrations.size();
    }

    void create(Connection connection) throws SQLException {
        Sql.script(connection, FORMAT_1);
        upgrade(connection, 1, Progress.NONE);
        WriteMarks.add(connection);
    }

    /** Brings the tables from that format to this one, and derives the points again. */
    void upgrade(Connection connection, int from, Progress progress) throws SQLException {
        for (Migration migration : migrations.subList(from - 1, migrations.size())) {
            progress.report(-1, "Upgrading the database to format " + version());
            migration.apply(connection);
        }
        Derivation.run(connection, progress);
        setMeta(connection, VERSION, String.valueOf(version()));
        setMeta(connection, DERIVATION, String.valueOf(derivation));
    }

    static void setMeta(Connection connection, String key, String value) throws SQLException {
        Sql.update(connection, "DELETE FROM store.meta WHERE key = ?", key);
        Sql.update(connection, "INSERT INTO store.meta VALUES (?, ?)", key, value);
    }

    /**
     * The format of the open database if it needs an {@link #upgrade}, and else nothing. Throws {@link
     * SweepscopeException} unless this version understands it.
     */
    OptionalInt outdatedFormat(Connection connection, Path file) throws SQLException {
        Map<String, Integer> meta = new HashMap<>();
        try {
            Sql.forEach(
                    connection,
                    "SELECT key, try_cast(value AS INTEGER) FROM store.meta",
                    row -> meta.put(row.getString(1), row.getInt(2)));
        } catch (SQLException e) {
            if (!String.valueOf(e.getMessage()).matches("(?s).*(Catalog|Binder) Error.*")) {
                throw e;
            }
        }
        int format = meta.getOrDefault(VERSION, 0);
        int derived = meta.getOrDefault(DERIVATION, 0);
        if (format < 1) {
            throw new SweepscopeException(file + " is a DuckDB file, but not a Sweepscope database. It is unchanged.");
        }
        if (format > version() || derived > derivation) {
            throw new SweepscopeException(file + " was written by a newer Sweepscope: "
                    + (format > version()
                            ? "it has format " + format + ", and this version reads format " + version()
                            : "its points come from later readers than this version has")
                    + ". It is unchanged. Upgrade, or use another database.");
        }
        WriteMarks.refuseForeign(connection, file);
        return format < version() || derived < derivation ? OptionalInt.of(format) : OptionalInt.empty();
    }

    static List<String> tables(Connection connection) throws SQLException {
        return Sql.list(
                connection,
                "SELECT table_name FROM duckdb_tables() WHERE schema_name = ?",
                row -> row.getString(1),
                NAME);
    }

    static String qualified(String table) {
        return NAME + ".\"" + table.replace("\"", "\"\"") + '"';
    }

    /** Reads every value, since DuckDB checks a block only when it reads it. */
    static void verify(Connection connection) throws SQLException {
        for (String table : tables(connection)) {
            Sql.forEach(connection, "SELECT max(hash(COLUMNS(*))) FROM " + qualified(table), row -> {});
        }
    }
}
