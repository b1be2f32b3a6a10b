package org.sweepscope.app.cli;

import java.util.List;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.history.ConfigHistory;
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
        List<Analysis> analyses = ViewOptions.analyse(view.views(store));
        Links links = workspace.links(analyses);
        if (analyses.isEmpty()) {
            err().println("There are no results in " + store.file() + ". Import some with 'sweepscope ingest PATH'.");
        }
        List<TargetOptions.Cell> cells = targets.cells(
                analyses, workspace.folder().map(ConfigHistory::of).orElse(ConfigHistory.NONE));

        if (targets.given()) {
            switch (format) {
                case TEXT -> analyses.forEach(analysis -> TargetTable.print(analysis, links, cells, out()));
                case CSV -> out().print(Csv.text(TargetTable.table(cells, links), ","));
                case JSON -> printJson(TargetTable.document(fronts(analyses, links), cells, links));
            }
        } else {
            switch (format) {
                case TEXT -> analyses.forEach(analysis -> FrontText.print(analysis, links, out()));
                case CSV -> out().print(Csv.text(FrontData.table(analyses, links), ","));
                case JSON -> printJson(fronts(analyses, links));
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

    private FrontData.Document fronts(List<Analysis> analyses, Links links) {
        return FrontData.document(analyses, links, view.xId(), view.yId());
    }
}
