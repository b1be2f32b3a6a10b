package org.sweepscope.app.cli;

import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Workspace;

/** Findings as {@code file:line:column:} lines, which terminals and editors can follow. */
final class TextReport {
    private TextReport() {}

    static String of(Report report) {
        StringBuilder text = new StringBuilder();
        for (Finding finding : report.findings()) {
            text.append("%s: %s: %s [%s]\n"
                    .formatted(
                            finding.place(),
                            finding.severity().id(),
                            finding.message(),
                            finding.rule().id()));
            if (finding.configKey() != null) {
                text.append("    in " + finding.configKey()
                        + (finding.row() == null ? "" : " " + finding.row().label()) + "\n");
            }
            finding.locations().stream().skip(1).forEach(other -> text.append("    see " + other + "\n"));
        }
        Workspace workspace = report.workspace();
        text.append(report.findings().isEmpty() ? "" : "\n")
                .append("%s, %s: %s.\n"
                        .formatted(
                                Words.count(workspace.entries().size(), "entry", "entries"),
                                Words.count(workspace.rows().size(), "row"),
                                Report.summary(report.findings())));
        report.rowsNotCompared()
                .forEach((reason, rows) -> text.append(
                        "Not compared with a recipe: " + Words.count(rows, "row") + ", because " + reason + ".\n"));
        return text.toString();
    }
}
