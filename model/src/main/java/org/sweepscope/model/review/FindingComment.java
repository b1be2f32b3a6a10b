package org.sweepscope.model.review;

import static org.sweepscope.model.core.InertText.markdown;

import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.Internal;

/** Findings as Markdown, for a reviewer to paste under a pull request. */
@Internal
public final class FindingComment {
    private FindingComment() {}

    /** The rows that share a message share its line. */
    public static String of(FindingGroup group) {
        List<Finding> findings = group.findings();
        String lines = findings.stream()
                .map(Finding::message)
                .distinct()
                .map(message -> "- " + markdown(message) + " (" + places(findings, message) + ")\n")
                .collect(Collectors.joining());
        return "**%s** `%s` in %s\n\n%s\n%s\n"
                .formatted(
                        group.severity().id(),
                        group.rule().id(),
                        markdown(group.subject()),
                        lines,
                        group.rule().consequence());
    }

    private static String places(List<Finding> findings, String message) {
        return findings.stream()
                .filter(finding -> finding.message().equals(message))
                .flatMap(finding -> finding.locations().stream())
                .map(place -> markdown(place.file() + ":" + place.line()))
                .distinct()
                .collect(Collectors.joining(", "));
    }
}
