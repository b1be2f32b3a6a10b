package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives back the room of what was deleted. DuckDB keeps most deleted rows, and shortens its file only by free blocks at
 * the end. A table that is written anew has neither, and takes the first free blocks.
 */
final class Compaction {
    /** Below this there is too little to gain. */
    private static final long LEAST_BYTES = 4 << 20;

    private Compaction() {}

    /** Runs outside a transaction. It does nothing until over half is waste, so over time it costs no more than the writes did. */
    static void ifWasteful(Connection connection) throws SQLException {
        List<String> wasteful = new ArrayList<>();
        for (String table : Schema.tables(connection)) {
            String rows = "SELECT estimated_size FROM duckdb_tables() WHERE schema_name = 'store' AND table_name = ?";
            if (Sql.number(connection, rows, table)
                    > 2 * Sql.number(connection, "SELECT count(*) FROM " + Schema.qualified(table))) {
                wasteful.add(table);
            }
        }
        rewrite(connection, wasteful);
        String halfFree =
                "SELECT count(*) FROM pragma_database_size() WHERE database_name = ? AND free_blocks > used_blocks AND free_blocks * block_size > ?";
        // The first pass may itself need blocks at the end, which the second moves.
        for (int pass = 0; pass < 2 && Sql.number(connection, halfFree, Database.CATALOG, LEAST_BYTES) > 0; pass++) {
            rewrite(connection, Schema.tables(connection));
        }
    }

    private static void rewrite(Connection connection, List<String> tables) throws SQLException {
        StringBuilder script = new StringBuilder("BEGIN;");
        for (String table : tables) {
            script.append("CREATE OR REPLACE TABLE %1$s AS FROM %1$s;".formatted(Schema.qualified(table)));
        }
        Sql.script(connection, script + "COMMIT; CHECKPOINT " + Database.CATALOG);
    }
}
