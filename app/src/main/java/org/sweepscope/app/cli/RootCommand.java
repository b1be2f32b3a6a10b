package org.sweepscope.app.cli;

import java.util.concurrent.Callable;
import org.sweepscope.model.core.Home;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sweepscope",
        description = "Opens the window on an InferenceX checkout, or runs one of the commands below.",
        subcommands = {})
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
        return ExitCode.OK;
    }
}
