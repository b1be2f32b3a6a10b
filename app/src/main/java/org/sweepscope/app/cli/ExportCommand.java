package org.sweepscope.app.cli;

import picocli.CommandLine.Command;

@Command(name = "export", hidden = true)
final class ExportCommand extends Subcommand {
    @Override
    public Integer call() {
        return ExitCode.UNUSABLE;
    }
}
