package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.tables.MappingFile;
import org.sweepscope.model.results.tables.TableImport;
import org.sweepscope.model.results.tables.TableMapping;
import org.sweepscope.model.results.tables.UnknownTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ingest",
        description =
                "Imports results from JSON, JSON Lines, CSV and .xlsx files, gzipped or not, and from folders, zips and tars.")
final class IngestCommand extends Subcommand {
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

    @Option(
            names = "--mapping",
            paramLabel = "FILE",
            description = "Says what the columns of your own tables mean. Repeatable.")
    private List<Path> mappings = new ArrayList<>();

    @Option(
            names = "--propose-mapping",
            paramLabel = "FILE",
            description = "Imports nothing, and writes a new mapping to edit, filled in from the tables' headers.")
    private @Nullable Path proposal;

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
        Labels given = new Labels(labels);
        if (paths.stream().allMatch(Files::notExists)) {
            throw new SweepscopeException("Cannot import " + Words.list(paths) + ": no such file or folder.");
        }
        if (proposal != null) {
            return propose(proposal);
        }
        if (paths.size() == 1 && ShareFile.isOne(paths.get(0))) {
            return ingestShared(paths.get(0));
        }
        List<TableMapping> tables = mappings.stream()
                .flatMap(file -> MappingFile.read(file).stream())
                .toList();
        ResultStore store = database.open(home()).withMappings(tables);
        DownloadImports imports = new DownloadImports(store);
        imports.add(store.ingest(paths, given, new ProgressLines(err())));
        return imports.report(this, format);
    }

    private int ingestShared(Path file) {
        ResultStore store = database.open(home());
        DownloadImports imports = new DownloadImports(store);
        ShareFile.importInto(store, file, new ProgressLines(err())).forEach(imports::add);
        int exit = imports.report(this, format);
        if (format == TextOrJson.TEXT) {
            out().println("It is a shared view. 'sweepscope chart --view " + file
                    + " -o chart.png' draws it at its own prices.");
        }
        return exit;
    }

    private int propose(Path file) {
        if (Files.exists(file)) {
            throw new SweepscopeException(
                    file + " exists, and is not replaced. Name a new file, or pass this one as --mapping.");
        }
        List<String> unread = new ArrayList<>();
        List<UnknownTable> tables = TableImport.survey(paths, new ProgressLines(err()), unread::add);
        if (tables.isEmpty()) {
            throw new SweepscopeException("There is no table that needs a mapping in " + Words.list(paths) + "."
                    + (unread.isEmpty() ? "" : " Not read: " + unread.get(0)));
        }
        MappingFile.write(file, tables);
        if (format == TextOrJson.JSON) {
            printJson(Map.of("mapping", file.toString()));
        } else {
            out().println("Wrote a mapping for " + Words.count(tables.size(), "table") + " to " + file
                    + ". Replace each ? in it, check the rest, and ingest again with --mapping " + file + ".");
        }
        return ExitCode.OK;
    }
}
