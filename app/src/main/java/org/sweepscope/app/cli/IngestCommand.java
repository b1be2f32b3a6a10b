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
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ingest", description = "Imports results from JSON files, folders and zips.")
final class IngestCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    /** The JSON that scripts read. */
    record Output(long added, long duplicates, List<ImportReport.Note> skipped, List<ImportReport.Note> warnings) {}

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A result file, a folder or a zip.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(
            names = "--label",
            paramLabel = "NAME=VALUE",
            description = "Fills in what rows leave empty: gpu, model, framework, precision, run or date. Repeatable.")
    private Map<String, String> labels = new LinkedHashMap<>();

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Labels given = new Labels(labels);
        if (paths.stream().allMatch(Files::notExists)) {
            throw new SweepscopeException("Cannot import " + Words.list(paths) + ": no such file or folder.");
        }
        ImportReport report = new ResultStore(database.resolve(home())).ingest(paths, given, new ProgressLines(err()));
        if (format == Format.JSON) {
            printJson(new Output(report.added(), report.duplicates(), report.skipped(), report.warnings()));
        } else {
            report.skipped().forEach(note -> out().println("skipped " + note.source() + ": " + note.reason()));
            report.warnings().forEach(note -> out().println("warning " + note.source() + ": " + note.reason()));
            out().println(report.summary());
        }
        return report.usable() ? ExitCode.OK : ExitCode.FAILED;
    }
}
