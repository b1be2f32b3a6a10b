package org.sweepscope.views.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeVerdict;

/** The report's findings, by rule, with what could not be judged. */
final class FindingsSection {
    private static final int OPEN_FINDINGS = 10;

    private final Html html;

    FindingsSection(Html html) {
        this.html = html;
    }

    void write(@Nullable Report report, @Nullable Change change) {
        html.text("h2", "Findings");
        if (report == null) {
            html.text("p class='muted'", "No workspace was checked for this report.");
            return;
        }
        if (change != null) {
            ChangeVerdict verdict = change.verdict();
            html.within("p", () -> html.text("b", verdict.headline()));
            html.text("p class='muted'", "Against " + change.base().title() + ".");
            html.within("ul", () -> verdict.details().forEach(sentence -> html.text("li", sentence)));
            byRule(verdict.fresh());
            html.text("h3", "Findings that the base has too");
        }
        html.text(
                "p",
                "The workspace has " + Words.count(report.workspace().entries().size(), "entry", "entries") + " with "
                        + Words.count(report.workspace().rows().size(), "row") + ", and "
                        + Report.summary(report.findings()) + ".");
        byRule(change == null ? report.findings() : change.old());
        List<String> limits = new ArrayList<>();
        report.rowsNotCompared()
                .forEach((reason, rows) ->
                        limits.add(Words.count(rows, "row") + " not compared with a recipe: " + reason));
        report.notChecked().forEach(unknown -> limits.add(unknown.describeWithRows()));
        report.disabled().forEach((rule, reason) -> limits.add(rule + " is switched off: " + reason));
        if (!report.accepted().isEmpty()) {
            limits.add(Words.count(report.accepted().size(), "finding") + " accepted by the workspace, and not listed");
        }
        html.text("h3", "Coverage");
        html.within("ul", () -> limits.forEach(limit -> html.text("li", limit)));
        html.within("details", () -> coverage(report));
    }

    private void byRule(List<Finding> findings) {
        findings.stream()
                .sorted(Comparator.comparing(Finding::severity))
                .collect(Collectors.groupingBy(
                        finding -> List.of(finding.severity(), finding.rule()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(this::rule);
    }

    private void rule(List<Finding> findings) {
        Finding first = findings.get(0);
        boolean open = first.severity() != Severity.INFO && findings.size() <= OPEN_FINDINGS;
        html.within(open ? "details open" : "details", () -> {
            html.within("summary", () -> {
                html.text("b", first.rule().id());
                html.text(
                        "span class='badge " + first.severity().id() + "'",
                        first.severity().count(findings.size()));
            });
            html.text("p class='muted'", first.rule().consequence());
            findings.forEach(finding -> html.within("article", () -> {
                html.text(
                        "b",
                        Objects.requireNonNullElse(
                                finding.configKey(), finding.place().file()));
                html.text("div", finding.message());
                finding.locations()
                        .forEach(place -> html.text("code", place.file() + ":" + place.line() + ":" + place.column()));
            }));
        });
    }

    private void coverage(Report report) {
        html.within("summary", () -> html.text("b", "What each rule could judge"));
        List<List<String>> rows = new ArrayList<>();
        report.coverage()
                .forEach((rule, counts) -> rows.add(List.of(
                        rule.id(),
                        Integer.toString(counts.agree()),
                        Integer.toString(counts.disagree()),
                        Integer.toString(counts.unknown()))));
        html.table(List.of("Rule", "Agree", "Disagree", "Cannot judge"), 1, rows);
    }
}
