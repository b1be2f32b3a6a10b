package org.sweepscope.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import picocli.CommandLine.Option;

/** The {@code --db} option, as a picocli mixin. */
final class DatabaseOption {
    @Option(
            names = "--db",
            paramLabel = "FILE",
            description = "The results database. Default: the one in the data folder.")
    private @Nullable Path file;

    Path resolve(Home home) {
        return file != null ? file : home.database();
    }

    boolean isGiven() {
        return file != null;
    }
}
