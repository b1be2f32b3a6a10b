package org.sweepscope.model.core;

import java.nio.file.Path;
import java.util.Map;

/** The folder that holds all of Sweepscope's state. */
public record Home(Path folder) {
    /** {@code SWEEPSCOPE_HOME}, or else the platform's folder for application data. */
    public static Home locate() {
        return locate(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Home locate(Map<String, String> env, String os, Path userHome) {
        Path platform;
        if (os.startsWith("Windows")) {
            platform = variable(env, "APPDATA", userHome.resolve("AppData/Roaming"))
                    .resolve("Sweepscope");
        } else if (os.startsWith("Mac")) {
            platform = userHome.resolve("Library/Application Support/Sweepscope");
        } else {
            platform = variable(env, "XDG_DATA_HOME", userHome.resolve(".local/share"))
                    .resolve("sweepscope");
        }
        return new Home(variable(env, "SWEEPSCOPE_HOME", platform).toAbsolutePath());
    }

    private static Path variable(Map<String, String> env, String name, Path fallback) {
        String value = env.getOrDefault(name, "");
        return value.isBlank() ? fallback : Path.of(value);
    }

    /** The database used when none is named. */
    public Path database() {
        return folder.resolve("results.duckdb");
    }

    /** The user's copy of the sample workspace. */
    public Path sampleWorkspace() {
        return folder.resolve("sample");
    }

    /** The sample's synthetic results have a database of their own, so that they never mix with measurements. */
    public Path sampleDatabase() {
        return folder.resolve("sample.duckdb");
    }

    /** Fetched results are kept here, since artifacts expire and points lead to their files. */
    public Path downloads() {
        return folder.resolve("downloads");
    }

    public Path mappings() {
        return folder.resolve("mappings");
    }

    public Path settings() {
        return folder.resolve("settings.yaml");
    }

    /** The user's price table, once one is saved. */
    public Path prices() {
        return folder.resolve("prices.yaml");
    }

    /** Holds a database for each shared view that was opened, apart from the user's own results. */
    public Path shared() {
        return cache().resolve("shared");
    }

    /** What can be worked out again. It may be deleted at any time. */
    public Path cache() {
        return folder.resolve("cache");
    }
}
