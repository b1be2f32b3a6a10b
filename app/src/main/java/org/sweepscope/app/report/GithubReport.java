package org.sweepscope.app.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.yaml.Span;

/** Workflow commands that GitHub Actions shows as annotations. It shows few, so against a base only new findings get one. */
final class GithubReport {
    /** Of each level, in one step. The others are only in the step's log. */
    private static final int SHOWN = 10;

    private GithubReport() {}

    static String of(Outcome outcome) {
        Map<Severity, List<String>> levels = new EnumMap<>(Severity.class);
        // Dropped points matter more than the other notices, so they come first.
        levels.put(Severity.INFO, drops(outcome));
        outcome.report().findings().stream()
                .filter(outcome::counts)
                .forEach(finding -> levels.computeIfAbsent(finding.severity(), level -> new ArrayList<>())
                        .add(annotation(outcome, finding)));
        StringBuilder text = new StringBuilder();
        Change change = outcome.change();
        if (change != null) {
            text.append(annotation(
                    Severity.INFO, "", "Sweepscope verdict", change.verdict().text()));
        }
        levels.forEach((severity, annotations) -> {
            // The verdict takes one of the notices.
            int room = change != null && severity == Severity.INFO ? SHOWN - 1 : SHOWN;
            if (annotations.size() > room) {
                String rest = Words.count(annotations.size() - room + 1, "more " + level(severity));
                annotations.add(
                        room - 1,
                        annotation(
                                severity,
                                "",
                                rest,
                                "GitHub shows " + SHOWN + " annotations of each level. This step's log has " + rest
                                        + "."));
            }
            annotations.forEach(text::append);
        });
        return text.toString();
    }

    private static String annotation(Outcome outcome, Finding finding) {
        return annotation(
                finding.severity(),
                place(outcome, finding.place()),
                finding.rule().id() + (finding.configKey() == null ? "" : " in " + finding.configKey()),
                finding.message()
                        + finding.locations().stream()
                                .skip(1)
                                .map(other -> "\nSee " + outcome.prefix() + other)
                                .collect(Collectors.joining()));
    }

    private static List<String> drops(Outcome outcome) {
        List<String> annotations = new ArrayList<>();
        Change change = outcome.change();
        for (EntryChange entry : change == null ? List.<EntryChange>of() : change.entries()) {
            String place = outcome.report()
                    .workspace()
                    .entry(entry.key())
                    .map(kept -> place(outcome, kept.keySpan()))
                    .orElse("");
            entry.drops()
                    .forEach(drop -> annotations.add(annotation(
                            Severity.INFO,
                            place,
                            "Points dropped from " + entry.key(),
                            String.join("\n", outcome.losses().sentences(drop)))));
        }
        return annotations;
    }

    private static String level(Severity severity) {
        return severity == Severity.INFO ? "notice" : severity.id();
    }

    private static String place(Outcome outcome, Span place) {
        return "file=" + Escape.commandProperty(outcome.prefix() + place.file()) + ",line=" + place.line() + ",col="
                + place.column() + ",";
    }

    private static String annotation(Severity severity, String place, String title, String message) {
        return "::" + level(severity) + " " + place + "title=" + Escape.commandProperty(title) + "::"
                + Escape.commandData(message) + "\n";
    }
}
