package org.sweepscope.app.cli;

import java.util.List;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "pareto", description = "Prints the Pareto fronts of the imported results. Latencies are in ms.")
final class ParetoCommand extends Subcommand {
    enum Format {
        TEXT,
        CSV,
        JSON
    }

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), csv or json.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        ResultStore store = database.existing(home());
        Links links = workspace.links();
        List<Analysis> analyses = view.analyse(store);
        if (analyses.isEmpty()) {
            err().println("There are no results in " + store.file() + ". Import some with 'sweepscope ingest PATH'.");
        }
        List<TargetOptions.Cell> cells = targets.cells(analyses);
        FrontData.Document fronts = FrontData.document(analyses, links, view.xId(), view.yId());
        if (targets.given()) {
            switch (format) {
                case TEXT -> analyses.forEach(analysis -> TargetTable.print(analysis, links, cells, out()));
                case CSV -> TargetTable.printCsv(cells, links, out());
                case JSON ->
                    printJson(new TargetTable.Document(
                            fronts,
                            cells.stream()
                                    .map(cell -> TargetTable.Entry.of(cell, links))
                                    .toList()));
            }
        } else {
            switch (format) {
                case TEXT -> analyses.forEach(analysis -> FrontText.print(analysis, links, out()));
                case CSV -> FrontData.printCsv(analyses, links, out());
                case JSON -> printJson(fronts);
            }
        }
        if (format != Format.TEXT) {
            for (Analysis analysis : analyses) {
                String subject = FrontText.subject(analysis);
                FrontText.notes(analysis, links).forEach(note -> err().println(subject + ": " + note));
            }
        }
        return ExitCode.OK;
    }
}
