package org.sweepscope.app.cli;

import picocli.CommandLine.Command;

@Command(name = "plan", hidden = true)
final class PlanCommand extends Subcommand {
    @Override
    public Integer call() {
        return ExitCode.UNUSABLE;
    }
}
