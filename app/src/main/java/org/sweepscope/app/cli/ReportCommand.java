package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.session.CheckedDraft;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.review.Base;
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
final class ReportCommand extends SheetCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "WORKSPACE",
            description = "The checkout whose findings to list. The same as --workspace.")
    private @Nullable Path folder;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Ends in .html.")
    private Path output;

    @Option(
            names = "--base",
            paramLabel = "REF",
            description = "Open the findings with the verdict on the change from this branch, tag or commit.")
    private @Nullable String ref;

    @Mixin
    private final PageOptions paper = new PageOptions();

    @Override
    PageOptions pageOptions() {
        return paper;
    }

    @Override
    public Integer call() {
        if (!output.toString().matches("(?is).*\\.html?")) {
            throw new SweepscopeException("The name " + output + " must end in .html.");
        }
        OutputFiles.checkNoDatabase(output);
        List<Path> folders = Stream.concat(Stream.ofNullable(folder), workspace.folder().stream())
                .distinct()
                .toList();
        if (folders.size() > 1) {
            throw new SweepscopeException("A report takes one workspace, but got " + Words.list(folders) + ".");
        }
        if (ref != null && folders.isEmpty()) {
            throw new SweepscopeException("--base needs a workspace to compare with " + ref + ".");
        }
        List<Analysis> analyses = ViewOptions.analyse(views());
        if (analyses.isEmpty() && folders.isEmpty()) {
            throw noResults(", or name a workspace");
        }
        CheckedDraft checked = folders.isEmpty() ? null : check(folders.get(0));
        Report findings = checked == null ? null : checked.report();
        Links links = findings == null ? Links.NONE : WorkspaceOption.links(this, folders.get(0), findings, analyses);
        List<Sheet> sheets =
                analyses.stream().map(analysis -> sheet(analysis, links)).toList();
        new HtmlReport(sheets, findings, checked == null ? null : checked.change(), page().palette(), today)
                .write(output);
        err().println("Wrote " + output + ": " + Words.count(sheets.size(), "chart")
                + (findings == null ? "" : "; " + Report.summary(findings.findings())) + ".");
        return ExitCode.OK;
    }

    private CheckedDraft check(Path root) {
        Editor editor = Editor.open(recovered(root), null);
        return CheckedDraft.of(editor, ref == null ? null : Base.read(root, editor.workspace(), ref), null);
    }
}
