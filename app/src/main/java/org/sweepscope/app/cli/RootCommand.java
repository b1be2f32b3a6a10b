package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sweepscope.app.window.Desktop;
import org.sweepscope.model.core.Home;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sweepscope",
        description = "Opens the window on an InferenceX checkout, or runs one of the commands below.",
        subcommands = {CheckCommand.class, IngestCommand.class, ParetoCommand.class, EditCommand.class})
final class RootCommand implements Callable<Integer> {
    private final Home home;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--debug", scope = CommandLine.ScopeType.INHERIT, description = "Show stack traces.")
    private boolean debug;

    @Option(names = "--db", paramLabel = "FILE", description = "The results database.")
    private @Nullable Path database;

    RootCommand(Home home) {
        this.home = home;
    }

    Home home() {
        return home;
    }

    boolean debug() {
        return debug;
    }

    @Override
    public Integer call() {
        Desktop.run(home, database != null ? database : home.database());
        return ExitCode.OK;
    }
}
