package org.sweepscope.app.cli;

import java.nio.file.Path;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Shows where master configs and their recipes disagree. Exits 1 if there is an error.")
@SuppressWarnings("NullAway.Init")
final class CheckCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    @Parameters(paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Report report = Checker.check(Workspace.open(folder));
        switch (format) {
            case TEXT -> out().print(TextReport.of(report));
            case JSON -> printJson(JsonReport.of(report));
        }
        return report.count(Severity.ERROR) > 0 ? ExitCode.FAILED : ExitCode.OK;
    }
}
