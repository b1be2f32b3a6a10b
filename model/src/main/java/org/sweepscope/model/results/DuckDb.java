package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;

/** Starts DuckDB in memory, never with an extension that it would have to download. */
public final class DuckDb {
    private DuckDb() {}

    public static Connection connect(Map<String, String> settings) throws SQLException {
        Properties all = new Properties();
        all.setProperty("autoinstall_known_extensions", "false");
        all.setProperty("autoload_known_extensions", "false");
        all.putAll(settings);
        return DriverManager.getConnection("jdbc:duckdb:", all);
    }

    /** Loads the native library ahead of its first use, which reports any failure. */
    public static void preload() {
        try {
            Class.forName("org.duckdb.DuckDBDriver");
            Class.forName("org.duckdb.DuckDBNative");
        } catch (ClassNotFoundException | LinkageError reportedLater) {
            // Nothing depends on this having worked.
        }
    }

    /** The first line of the message. The others quote the query. */
    public static String cause(Exception failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
