package org.sweepscope.app.report;

import static org.sweepscope.model.core.markdown.MarkdownPage.bullet;
import static org.sweepscope.model.core.markdown.MarkdownPage.item;
import static org.sweepscope.model.core.markdown.MarkdownPage.shortened;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.markdown.MarkdownPage;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeVerdict;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.model.review.FindingGroup.Age;

/** A review summary that fits one GitHub comment. Sections come in the order of their worth, so a cut loses the least. */
final class MarkdownReport {
    private static final int MOST_PLACES = 4;
    private static final int MOST_DETAILS = 15;

    private MarkdownReport() {}

    static String of(Outcome outcome) {
        MarkdownPage report = new MarkdownPage("more did not fit a comment. The text and JSON formats list all.");
        report.paragraph("## Sweepscope review");
        Change change = outcome.change();
        List<String> summary = new ArrayList<>(outcome.summary());
        if (change == null) {
            report.paragraph("**" + InertText.markdown(summary.remove(0)) + "**");
            report.section("Findings", false, outcome.listed(Age.OLD), MarkdownReport::group);
        } else {
            ChangeVerdict verdict = change.verdict();
            report.paragraph(mark(verdict.status()) + " **" + InertText.markdown(verdict.headline()) + "** "
                    + InertText.markdown(Outcome.against(change)));
            report.section("Not checked", false, firstOf(verdict.details()), sentence -> bullet(shortened(sentence)));
            Map<Boolean, List<FindingGroup>> fresh = outcome.listed(Age.NEW).stream()
                    .collect(Collectors.partitioningBy(group -> group.severity() == Severity.INFO));
            report.section("New findings", false, fresh.getOrDefault(false, List.of()), MarkdownReport::group);
            report.section(
                    "Points dropped from published curves",
                    false,
                    change.entries().stream()
                            .filter(entry -> !entry.drops().isEmpty())
                            .toList(),
                    entry -> item(
                            entry.key(),
                            "",
                            entry.drops().stream().flatMap(drop -> outcome.losses().sentences(drop).stream())));
            report.section(
                    "Jobs",
                    false,
                    change.entries(),
                    entry -> item(
                            entry.key(),
                            " (" + entry.kind().id() + "): " + entry.summary(),
                            Stream.concat(
                                    Stream.concat(entry.notes().stream(), change.reading(entry).stream()),
                                    entry.batches().stream()
                                            .map(batch -> batch.kind().id() + " " + batch.describe()))));
            report.section(
                    "Fixed",
                    false,
                    outcome.listed(Age.FIXED),
                    group -> item(
                            group.subject(),
                            ": `" + group.rule().id() + "`, " + Report.summary(group.findings()),
                            Stream.empty()));
            report.section("New notices", true, fresh.getOrDefault(true, List.of()), MarkdownReport::group);
            report.section(
                    "Changed files and the entries that they reach",
                    true,
                    change.reaches(),
                    reach -> item(reach.file(), "", reach.entries().stream()));
            report.section("Resolved recipes", true, change.recipeDiffs(), recipe -> fenced(recipe.diff()));
            report.section("Scripts", true, Outcome.scriptDiffs(change), MarkdownReport::fenced);
            report.section("Findings that the base has too", true, outcome.listed(Age.OLD), MarkdownReport::group);
        }
        report.paragraph(InertText.markdown(
                Stream.concat(summary.stream(), outcome.unlisted().stream()).collect(Collectors.joining(" "))));
        return report.toString();
    }

    /** So that they leave room for the findings. */
    private static List<String> firstOf(List<String> details) {
        return details.size() <= MOST_DETAILS
                ? details
                : Stream.concat(
                                details.stream().limit(MOST_DETAILS),
                                Stream.of(
                                        "The text and JSON formats list " + (details.size() - MOST_DETAILS) + " more."))
                        .toList();
    }

    private static String mark(ChangeVerdict.Status status) {
        return switch (status) {
            case ERRORS -> "❌";
            case WARNINGS -> "⚠️";
            case INCOMPLETE -> "❔";
            case CLEAN -> "✅";
        };
    }

    private static String group(FindingGroup group) {
        return item(
                group.subject(),
                ": `" + group.rule().id() + "`, " + Report.summary(group.findings()),
                Outcome.byMessage(group).stream()
                        .map(same -> shortened(same.get(0).message()) + " (" + places(same) + ")"));
    }

    private static String places(List<Finding> findings) {
        List<String> places = findings.stream()
                .flatMap(finding -> finding.locations().stream())
                .map(place -> place.file() + ":" + place.line())
                .distinct()
                .toList();
        return places.stream().limit(MOST_PLACES).collect(Collectors.joining(", "))
                + (places.size() > MOST_PLACES ? " and " + (places.size() - MOST_PLACES) + " more" : "");
    }

    private static String fenced(String diff) {
        String fence = "```";
        while (diff.contains(fence)) {
            fence += fence;
        }
        return fence + "diff\n"
                + diff.lines().map(line -> InertText.line(line) + "\n").collect(Collectors.joining()) + fence + "\n";
    }
}
