package org.sweepscope.app.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.yaml.Span;

/** Workflow commands that GitHub Actions shows as annotations. It shows few, so against a base only new findings get one. */
final class GithubReport {
    private GithubReport() {}

    static String of(Outcome outcome) {
        StringBuilder text = new StringBuilder();
        outcome.report().findings().stream()
                .filter(outcome::counts)
                .sorted(Comparator.comparing(Finding::severity))
                .forEach(finding -> text.append(annotation(
                        finding.severity() == Severity.INFO
                                ? "notice"
                                : finding.severity().id(),
                        place(outcome, finding.place()),
                        finding.rule().id() + (finding.configKey() == null ? "" : " in " + finding.configKey()),
                        finding.message()
                                + finding.locations().stream()
                                        .skip(1)
                                        .map(other -> "\nSee " + outcome.prefix() + other)
                                        .collect(Collectors.joining()))));
        Change change = outcome.change();
        for (EntryChange entry : change == null ? List.<EntryChange>of() : change.entries()) {
            String place = outcome.report()
                    .workspace()
                    .entry(entry.key())
                    .map(kept -> place(outcome, kept.keySpan()))
                    .orElse("");
            entry.drops()
                    .forEach(drop -> text.append(annotation(
                            "notice",
                            place,
                            "Points dropped from " + entry.key(),
                            String.join("\n", outcome.losses().sentences(drop)))));
        }
        return text.toString();
    }

    private static String place(Outcome outcome, Span place) {
        return "file=" + Escape.commandProperty(outcome.prefix() + place.file()) + ",line=" + place.line() + ",col="
                + place.column() + ",";
    }

    private static String annotation(String level, String place, String title, String message) {
        return "::" + level + " " + place + "title=" + Escape.commandProperty(title) + "::"
                + Escape.commandData(message) + "\n";
    }
}
