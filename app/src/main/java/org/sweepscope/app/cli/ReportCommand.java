package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.export.HtmlReport;
import org.sweepscope.views.export.Sheet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes one self-contained HTML page with charts, front tables and a workspace's findings.")
@SuppressWarnings("NullAway.Init")
final class ReportCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "WORKSPACE", description = "The checkout whose findings to list.")
    private @Nullable Path folder;

    @Option(names = "--workspace", paramLabel = "DIR", description = "The same as WORKSPACE.")
    private @Nullable Path namedFolder;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Ends in .html.")
    private Path output;

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Mixin
    private SheetOptions looks = new SheetOptions();

    @Override
    public Integer call() {
        if (!output.toString().matches("(?is).*\\.html?")) {
            throw new SweepscopeException("The name " + output + " must end in .html.");
        }
        if (folder != null && namedFolder != null && !folder.equals(namedFolder)) {
            throw new SweepscopeException(
                    "A report takes one workspace, but got " + folder + " and " + namedFolder + ".");
        }
        Path workspace = folder != null ? folder : namedFolder;
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        List<Sheet> sheets = looks.analyse(view, database, home()).stream()
                .map(analysis -> looks.sheet(analysis, today))
                .toList();
        if (sheets.isEmpty() && workspace == null) {
            throw new SweepscopeException("There are no results in " + database.resolve(home())
                    + ". Import some with 'sweepscope ingest PATH', or name a workspace.");
        }
        Report findings = workspace == null ? null : Checker.check(Workspace.open(workspace));
        new HtmlReport(sheets, findings, looks.page().palette(), today).write(output);
        err().println("Wrote " + output + ": " + Words.count(sheets.size(), "chart")
                + (findings == null ? "" : "; " + Report.summary(findings.findings())) + ".");
        return ExitCode.OK;
    }
}
