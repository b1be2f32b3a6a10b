package org.sweepscope.app.cli;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "imports",
        description = "Lists the imports of a database, or removes some. verify reads the whole file, to find damage.",
        customSynopsis = "sweepscope imports [remove ID... | verify] [--db=FILE] [--format=text|json]")
final class ImportsCommand extends Subcommand {
    enum Action {
        LIST,
        REMOVE,
        VERIFY
    }

    /** The JSON that scripts read. */
    record Entry(
            long id,
            String time,
            List<String> paths,
            Map<String, String> labels,
            long added,
            long duplicates,
            long evals,
            List<ImportReport.Note> skipped,
            List<ImportReport.Note> warnings) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "list|remove|verify", description = "Default: list.")
    private Action action = Action.LIST;

    @Parameters(index = "1..*", paramLabel = "ID", description = "The imports to remove, or to list with their notes.")
    private List<Long> ids = new ArrayList<>();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
        ResultStore store = database.existing(home());
        if (action == Action.VERIFY) {
            return verify(store);
        }
        List<ImportReport> reports = store.imports().stream()
                .filter(report -> ids.isEmpty() || ids.contains(report.id()))
                .toList();
        for (long id : ids) {
            if (reports.stream().noneMatch(report -> report.id() == id)) {
                throw new SweepscopeException(
                        store.file() + " has no import " + id + ". 'sweepscope imports' lists them.");
            }
        }
        if (action == Action.REMOVE) {
            if (ids.isEmpty()) {
                throw new SweepscopeException("Name the import to remove, as in 'sweepscope imports remove 3'.");
            }
            reports.forEach(report -> store.remove(report.id()));
        }
        if (format == TextOrJson.JSON) {
            printJson(Map.of(
                    action == Action.REMOVE ? "removed" : "imports",
                    reports.stream().map(ImportsCommand::entry).toList()));
        } else if (reports.isEmpty()) {
            err().println(store.file() + " has no imports. Add one with 'sweepscope ingest'.");
        } else {
            reports.forEach(this::print);
        }
        return ExitCode.OK;
    }

    private int verify(ResultStore store) {
        store.verify();
        if (format == TextOrJson.JSON) {
            printJson(Map.of("verified", store.file().toString()));
        } else {
            out().println("Every part of " + store.file() + " can be read.");
        }
        return ExitCode.OK;
    }

    private void print(ImportReport report) {
        if (action == Action.REMOVE) {
            out().println("Removed import " + report.id() + " of " + Words.list(report.paths()) + ".");
            return;
        }
        String labels =
                report.labels().values().isEmpty() ? "" : " (" + report.labels().text() + ")";
        out().println(report.id() + "  " + report.time().truncatedTo(ChronoUnit.SECONDS) + "  "
                + Words.list(report.paths()) + labels + ": " + report.summary());
        if (!ids.isEmpty()) {
            ImportText.printEveryPlace(report, out());
        }
    }

    private static Entry entry(ImportReport report) {
        return new Entry(
                report.id(),
                report.time().toString(),
                report.paths(),
                report.labels().values(),
                report.added(),
                report.duplicates(),
                report.evals(),
                report.skipped(),
                report.warnings());
    }
}
