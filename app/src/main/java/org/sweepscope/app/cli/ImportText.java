package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.NoteGroup;

/** An import's report as text. */
final class ImportText {
    private ImportText() {}

    /** The total of the imports with these ids, then one line for each different note. */
    static void print(ImportReport report, List<Long> ids, PrintWriter out) {
        out.println(report.summary());
        List<NoteGroup> groups = report.groups();
        groups.forEach(group -> out.println(line(group)));
        if (groups.stream().anyMatch(group -> group.notes().size() > 1)) {
            out.println("'sweepscope imports list "
                    + ids.stream().map(String::valueOf).collect(Collectors.joining(" "))
                    + "' names every file and row.");
        }
    }

    static void printEveryPlace(ImportReport report, PrintWriter out) {
        for (NoteGroup group : report.groups()) {
            out.println(line(group));
            if (group.notes().size() > 1) {
                group.places().forEach(place -> out.println("    " + place));
            }
        }
    }

    private static String line(NoteGroup group) {
        return group.kind().title() + " " + group.line();
    }
}
