package org.sweepscope.app.report;

import java.util.List;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.model.review.FindingGroup.Age;
import org.sweepscope.model.review.FrontLosses;

/** Findings as {@code file:line:column:} lines, which terminals and editors can follow. */
final class TextReport {
    private final StringBuilder text = new StringBuilder();

    private TextReport() {}

    static String of(Outcome outcome) {
        TextReport report = new TextReport();
        Change change = outcome.change();
        if (change == null) {
            report.findings("", outcome.listed(Age.OLD));
        } else {
            report.line(change.verdict().headline());
            change.verdict().details().forEach(sentence -> report.line("  " + sentence));
            report.line(Outcome.against(change));
            report.findings("New findings", outcome.listed(Age.NEW));
            report.change(change, outcome.losses());
            report.briefly("Fixed", outcome.listed(Age.FIXED));
            report.briefly("Findings that the base has too", outcome.listed(Age.OLD));
        }
        report.heading("");
        outcome.summary().forEach(report::line);
        outcome.unlisted().ifPresent(report::line);
        return report.text.toString();
    }

    private void findings(String title, List<FindingGroup> groups) {
        if (!groups.isEmpty()) {
            heading(title);
            groups.stream().flatMap(group -> Outcome.byMessage(group).stream()).forEach(this::finding);
        }
    }

    private void finding(List<Finding> same) {
        Finding first = same.get(0);
        line("%s: %s: %s [%s]"
                .formatted(
                        first.place(),
                        first.severity().id(),
                        first.message(),
                        first.rule().id()));
        if (first.configKey() != null) {
            line("    in " + first.configKey()
                    + (same.size() > 1
                            ? ", " + same.size() + " times"
                            : first.row() == null ? "" : " " + first.row().label()));
        }
        same.stream().map(Finding::place).distinct().skip(1).forEach(place -> line("    also " + place));
        same.stream()
                .flatMap(finding -> finding.locations().stream().skip(1))
                .distinct()
                .forEach(place -> line("    see " + place));
    }

    /** One line each, so that they do not bury the new ones. */
    private void briefly(String title, List<FindingGroup> groups) {
        if (!groups.isEmpty()) {
            heading(title);
            groups.forEach(group -> line("%s: %s [%s]"
                    .formatted(
                            group.subject(),
                            Report.summary(group.findings()),
                            group.rule().id())));
        }
    }

    private void change(Change change, FrontLosses losses) {
        if (!change.entries().isEmpty()) {
            heading("Jobs");
        }
        for (EntryChange entry : change.entries()) {
            line("%s (%s): %s".formatted(entry.key(), entry.kind().id(), entry.summary()));
            entry.drops().forEach(drop -> losses.sentences(drop).forEach(sentence -> line("  ! " + sentence)));
            entry.notes().forEach(note -> line("  " + note));
            change.reading(entry).forEach(sentence -> line("  " + sentence));
            entry.batches().forEach(batch -> line("  " + batch.kind().id() + " " + batch.describe()));
        }
        if (!change.reaches().isEmpty()) {
            heading("Changed files and the entries that they reach");
        }
        for (Change.Reach reach : change.reaches()) {
            line(reach.file());
            reach.entries().forEach(key -> line("  " + key));
        }
        if (!change.recipeDiffs().isEmpty()) {
            heading("Resolved recipes");
            change.recipeDiffs().forEach(recipe -> recipe.diff().lines().forEach(this::line));
        }
        List<String> scripts = Outcome.scriptDiffs(change);
        if (!scripts.isEmpty()) {
            heading("Scripts");
            scripts.stream().flatMap(String::lines).forEach(this::line);
        }
    }

    private void heading(String title) {
        text.append(text.isEmpty() ? "" : "\n").append(title.isEmpty() ? "" : "== " + title + "\n");
    }

    private void line(String line) {
        text.append(InertText.line(line)).append('\n');
    }
}
