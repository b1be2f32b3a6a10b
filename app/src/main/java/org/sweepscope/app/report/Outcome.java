package org.sweepscope.app.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.model.review.FrontLosses;
import org.sweepscope.model.workspace.Workspace;

/**
 * What a check has to report.
 *
 * @param change null without a base
 * @param prefix leads from the repository's root to the workspace, for services that name files from there
 * @param allNotices list every notice in the formats for people, which otherwise count the old ones
 */
public record Outcome(Report report, @Nullable Change change, FrontLosses losses, String prefix, boolean allNotices) {
    /** Against a base, only new errors count. */
    public boolean failed() {
        return report.findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR && counts(finding));
    }

    boolean counts(Finding finding) {
        return change == null || change.isNew(finding);
    }

    List<FindingGroup> groups(FindingGroup.Age age) {
        return FindingGroup.of(report, change).stream()
                .filter(group -> group.age() == age)
                .toList();
    }

    /** The groups to spell out. */
    List<FindingGroup> listed(FindingGroup.Age age) {
        return groups(age).stream().filter(group -> !onlyCounted(group)).toList();
    }

    private boolean onlyCounted(FindingGroup group) {
        return !allNotices && group.severity() == Severity.INFO && group.age() != FindingGroup.Age.NEW;
    }

    /** A sentence on the notices that are not spelled out. */
    Optional<String> unlisted() {
        Map<String, Long> byRule =
                FindingGroup.findings(groups(FindingGroup.Age.OLD).stream()
                                .filter(this::onlyCounted)
                                .toList())
                        .stream()
                        .collect(Collectors.groupingBy(
                                finding -> finding.rule().id(), TreeMap::new, Collectors.counting()));
        return byRule.isEmpty()
                ? Optional.empty()
                : Optional.of(byRule.entrySet().stream()
                        .map(rule -> rule.getValue() + " " + rule.getKey())
                        .collect(Collectors.joining(", ", "Notices not listed: ", ". Add --notices to list them.")));
    }

    /** The base, and what the change fixes. */
    static String against(Change change) {
        return "Against " + change.base().title() + "."
                + (change.fixed().isEmpty() ? "" : " Fixed: " + Report.summary(change.fixed()) + ".");
    }

    /** Of the whole workspace: what was checked, what was found and what could not be compared, as sentences. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        Workspace workspace = report.workspace();
        lines.add("%s%s, %s: %s."
                .formatted(
                        change == null ? "" : "The whole workspace has ",
                        Words.count(workspace.entries().size(), "entry", "entries"),
                        Words.count(workspace.rows().size(), "row"),
                        Report.summary(report.findings())));
        report.rowsNotCompared()
                .forEach((reason, rows) -> lines.add(
                        "Not compared with a recipe: " + Words.count(rows, "row") + ", because " + reason + "."));
        report.notChecked().forEach(unknown -> lines.add(unknown.describeWithRows()));
        report.disabled().forEach((rule, reason) -> lines.add("Switched off: " + rule + " (" + reason + ")."));
        report.accepted().stream()
                .collect(Collectors.groupingBy(
                        accepted -> accepted.finding().rule().id() + " (" + accepted.reason() + ")",
                        TreeMap::new,
                        Collectors.counting()))
                .forEach(
                        (what, count) -> lines.add("Accepted: " + Words.count(count, "finding") + " of " + what + "."));
        long fixable = report.findings().stream()
                .filter(finding -> finding.fixable() && counts(finding))
                .count();
        if (fixable > 0) {
            lines.add("--fix has a fix for " + Words.count(fixable, "finding") + ".");
        }
        return lines;
    }

    /** The diffs of the entries' own scripts, and then those of the others. */
    static List<String> scriptDiffs(Change change) {
        return Stream.concat(
                        change.scriptEdits().stream(),
                        change.commonScripts().stream().map(ScriptChanges.Common::edit))
                .map(ScriptEdit::diff)
                .toList();
    }

    /** The group's findings by message: rows that share a cause usually share that too. */
    static Collection<List<Finding>> byMessage(FindingGroup group) {
        return group.findings().stream()
                .collect(Collectors.groupingBy(Finding::message, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
