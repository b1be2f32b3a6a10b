package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ingest",
        description =
                "Imports results from JSON, JSON Lines and CSV files, gzipped or not, and from folders, zips and tars.")
final class IngestCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    /** The JSON that scripts read. */
    record Output(
            long added,
            long duplicates,
            long evals,
            List<ImportReport.Note> skipped,
            List<ImportReport.Note> warnings) {}

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A result file, a folder, a zip or a tar.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(
            names = "--label",
            paramLabel = "NAME=VALUE",
            description =
                    "Fills in what files leave open, and beats what their names suggest: gpu, model, framework, precision,"
                            + " spec, workload (or isl and osl), conc, gpus, tp, run, date; per role prefill-gpus, decode-gpus,"
                            + " prefill-workers, decode-workers. Repeatable.")
    private Map<String, String> labels = new LinkedHashMap<>();

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Labels given = new Labels(labels);
        if (paths.stream().allMatch(Files::notExists)) {
            throw new SweepscopeException("Cannot import " + Words.list(paths) + ": no such file or folder.");
        }
        ImportReport report = database.open(home()).ingest(paths, given, new ProgressLines(err()));
        if (format == Format.JSON) {
            printJson(new Output(
                    report.added(), report.duplicates(), report.evals(), report.skipped(), report.warnings()));
        } else {
            ImportText.print(report, out());
        }
        return report.usable() ? ExitCode.OK : ExitCode.FAILED;
    }
}
