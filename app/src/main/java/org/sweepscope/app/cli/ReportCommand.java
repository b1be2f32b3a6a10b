package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.session.CheckedDraft;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.review.Base;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.export.HtmlReport;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SavedPrintouts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description =
                "Writes one self-contained HTML page with conclusions, charts, their tables and a workspace's findings.")
@SuppressWarnings("NullAway.Init")
final class ReportCommand extends SheetCommand {
    private static final Set<String> WITH_SEVERAL_VIEWS =
            Set.of("--view", "--output", "--db", "--workspace", "--base", "--theme");

    @Spec
    private CommandSpec spec;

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
        boolean several = looks.viewFiles().size() > 1;
        if (several) {
            refuseOverrides();
        }
        List<Analysis> analyses = several ? List.of() : ViewOptions.analyse(views());
        if (!several && analyses.isEmpty() && folders.isEmpty()) {
            throw noResults(", or name a workspace");
        }
        CheckedDraft checked = folders.isEmpty() ? null : check(folders.get(0));
        Report findings = checked == null ? null : checked.report();
        Function<List<Analysis>, Links> linker =
                shown -> findings == null ? Links.NONE : WorkspaceOption.links(this, folders.get(0), findings, shown);
        Palette palette = page().palette();
        List<Printout> figures;
        if (several) {
            System.setProperty("java.awt.headless", "true");
            figures = new SavedPrintouts(
                            home(),
                            () -> database.existing(home()),
                            folders.isEmpty() ? ConfigHistory.NONE : ConfigHistory.of(folders.get(0)),
                            analysis -> linker.apply(List.of(analysis)))
                    .draw(looks.viewFiles(), palette, today);
        } else {
            Links links = linker.apply(analyses);
            figures = analyses.stream()
                    .map(analysis -> printout(analysis, () -> links))
                    .toList();
        }
        new HtmlReport(palette, today, figures, findings, checked == null ? null : checked.change()).write(output);
        err().println("Wrote " + output + ": " + Words.count(figures.size(), "chart")
                + (findings == null ? "" : "; " + Report.summary(findings.findings())) + ".");
        return ExitCode.OK;
    }

    private void refuseOverrides() {
        List<String> overrides = spec.commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .filter(name -> !WITH_SEVERAL_VIEWS.contains(name))
                .distinct()
                .toList();
        if (!overrides.isEmpty()) {
            throw new SweepscopeException("Several views are each drawn as they were saved, so " + Words.list(overrides)
                    + " cannot apply. Change a view with 'sweepscope chart --view OLD -o NEW.yaml'.");
        }
    }

    private CheckedDraft check(Path root) {
        Editor editor = Editor.open(recovered(root), null);
        return CheckedDraft.of(editor, ref == null ? null : Base.read(root, editor.workspace(), ref), null);
    }
}
