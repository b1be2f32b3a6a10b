package org.sweepscope.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Prints the script that completes commands and options in bash and zsh.")
@SuppressWarnings("NullAway.Init")
final class CompletionCommand extends Subcommand {
    @Spec
    private CommandSpec own;

    @Override
    public Integer call() {
        out().print(AutoComplete.bash("sweepscope", own.root().commandLine()));
        return ExitCode.OK;
    }
}
