package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.sweepscope.model.results.detail.Recording;

/**
 * The tables of what jobs leave beside their results. A detail is the content of one file, stored once however often it is
 * imported. Like the texts of rows it is never derived again, and only {@link DetailLinks} says whose it is.
 */
final class DetailTables {
    /** {@code start} and {@code stop} are the first and last time, on the file's own clock. That is a {@link Recording.TimeBasis}, or NULL if only differences mean anything. */
    private static final String TABLES = """
            CREATE TABLE IF NOT EXISTS store.details (detail BIGINT, hash UUID, clock VARCHAR, start DOUBLE, stop DOUBLE);
            CREATE TABLE IF NOT EXISTS store.detail_files (import_id BIGINT, detail BIGINT, name VARCHAR, observation BIGINT);
            CREATE TABLE IF NOT EXISTS store.requests (%1$s);
            CREATE TABLE IF NOT EXISTS store.request_samples (%1$s);
            CREATE TABLE IF NOT EXISTS store.request_summaries (
                detail BIGINT, succeeded BIGINT, failed BIGINT, warm_up BIGINT,
                ttft DOUBLE[], itl DOUBLE[], e2el DOUBLE[], input_tokens DOUBLE[], output_tokens DOUBLE[]);
            CREATE TABLE IF NOT EXISTS store.series (detail BIGINT, part VARCHAR, metric VARCHAR, t DOUBLE, value DOUBLE);
            CREATE TABLE IF NOT EXISTS store.log_lines (detail BIGINT, number INTEGER, line VARCHAR, t DOUBLE);
            CREATE TABLE IF NOT EXISTS store.server_settings (detail BIGINT, position INTEGER, role VARCHAR, name VARCHAR, value VARCHAR)
            """.formatted("""
            detail BIGINT, warm_up BOOLEAN, error VARCHAR, start_s DOUBLE USING COMPRESSION uncompressed,
            ttft DOUBLE USING COMPRESSION uncompressed, itl DOUBLE USING COMPRESSION uncompressed,
            e2el DOUBLE USING COMPRESSION uncompressed, input_tokens DOUBLE, output_tokens DOUBLE""");

    private static final List<String> BY_DETAIL = List.of(
            "requests", "request_samples", "request_summaries", "series", "log_lines", "server_settings", "details");

    private DetailTables() {}

    static void createIfMissing(Connection connection) throws SQLException {
        Sql.script(connection, TABLES);
    }

    /** A detail that another import also brought stays. */
    static void removeImport(Connection connection, long id) throws SQLException {
        if (Sql.update(connection, "DELETE FROM store.detail_files WHERE import_id = ?", id) > 0) {
            for (String table : BY_DETAIL) {
                Sql.update(
                        connection,
                        "DELETE FROM store." + table + " WHERE detail NOT IN (SELECT detail FROM store.detail_files)");
            }
        }
    }
}
