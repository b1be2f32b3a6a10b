package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sweepscope.app.window.Desktop;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.review.PinnedClone;
import org.sweepscope.model.workspace.Workspace;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweepscope",
        description = "Opens the window on an InferenceX checkout, or runs one of the commands below.")
final class RootCommand implements Callable<Integer> {
    private final Home home;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Option(names = "--debug", scope = CommandLine.ScopeType.INHERIT, description = "Show stack traces.")
    private boolean debug;

    @Option(names = "--db", paramLabel = "FILE", description = "The results database.")
    private @Nullable Path database;

    @Option(
            names = "--srt-slurm",
            paramLabel = "DIR",
            description = "A clone of srt-slurm, which the window remembers.")
    private @Nullable Path srtSlurm;

    @Parameters(
            arity = "0..1",
            paramLabel = "WORKSPACE",
            description = "The root of a checkout. Default: the last one, or the sample.")
    private @Nullable Path workspace;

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
        if (workspace != null && !Files.isDirectory(workspace)) {
            throw Commands.unknown(workspace.toString());
        }
        if (workspace != null && !Workspace.exists(workspace)) {
            Workspace.open(workspace); // Says why not, in the terminal that the user is looking at.
        }
        if (srtSlurm != null) {
            Settings settings = new Settings(home.settings(), Runnable::run);
            PinnedClone.remember(settings, srtSlurm);
            settings.problem().ifPresent(problem -> {
                throw new SweepscopeException("The clone of srt-slurm cannot be remembered. " + problem);
            });
        }
        Desktop.run(home, workspace, database);
        return ExitCode.OK;
    }
}
