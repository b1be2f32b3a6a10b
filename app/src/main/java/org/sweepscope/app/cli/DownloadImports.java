package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.fetch.Download;

/** Imports downloads one by one, and reports on them together. */
final class DownloadImports {
    private final ResultStore store;
    private final List<ImportReport> reports = new ArrayList<>();
    private final List<ImportReport.Note> failures = new ArrayList<>();
    private final List<ImportReport.Note> warnings = new ArrayList<>();

    DownloadImports(ResultStore store) {
        this.store = store;
    }

    void add(Download download, Progress progress) {
        add(store.ingest(List.of(download.folder()), download.labels(), progress));
        warnings.addAll(download.warnings());
    }

    /** An import that was made by other means. */
    void add(ImportReport report) {
        reports.add(report);
        warnings.addAll(report.warnings());
    }

    /** A source that gave no download. */
    void failed(String source, String reason) {
        failures.add(new ImportReport.Note(source, reason));
    }

    /** Prints the total, and gives the exit code. */
    int report(Subcommand command, TextOrJson format) {
        if (format == TextOrJson.JSON) {
            command.printJson(total());
        } else {
            print(command.out());
        }
        return reports.stream().anyMatch(ImportReport::usable) ? ExitCode.OK : ExitCode.FAILED;
    }

    private IngestCommand.Output total() {
        return new IngestCommand.Output(
                reports.stream().mapToLong(ImportReport::added).sum(),
                reports.stream().mapToLong(ImportReport::duplicates).sum(),
                reports.stream().mapToLong(ImportReport::evals).sum(),
                Stream.concat(failures.stream(), reports.stream().flatMap(report -> report.skipped().stream()))
                        .toList(),
                warnings);
    }

    /** A source that failed was named on stderr when it did. */
    private void print(PrintWriter out) {
        if (reports.isEmpty()) {
            return;
        }
        IngestCommand.Output total = total();
        ImportReport first = reports.get(0);
        ImportText.print(
                new ImportReport(
                        first.id(),
                        first.time(),
                        first.paths(),
                        first.labels(),
                        total.added(),
                        total.duplicates(),
                        total.evals(),
                        reports.stream()
                                .flatMap(report -> report.skipped().stream())
                                .toList(),
                        warnings),
                reports.stream().map(ImportReport::id).toList(),
                out);
    }
}
