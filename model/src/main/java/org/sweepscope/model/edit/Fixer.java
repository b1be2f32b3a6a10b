package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.review.FindingMatch;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;

/** Applies the fixes of findings to a draft. */
public final class Fixer {
    /** What fixing everything came to. {@code declined} says, for each fix that was left out, why. */
    public record Outcome(Editor editor, List<Finding> fixed, Map<Finding, String> declined) {}

    private final Baseline baseline;
    private final Workspace start;
    private final List<Finding> left;
    private final List<Finding> fixed = new ArrayList<>();
    private final Map<Fix, String> refusals = new HashMap<>();
    private Editor editor;
    private Report report;

    private Fixer(Editor editor, Baseline baseline, Collection<Finding> leave) {
        start = editor.workspace();
        left = List.copyOf(leave);
        this.baseline = baseline;
        this.editor = editor;
        report = Checker.check(editor.workspace(), baseline);
    }

    /**
     * Applies every automatic fix that clears its finding and brings no new error or warning.
     *
     * @param leave findings not to fix, such as those that a change did not bring
     */
    public static Outcome fixAll(Editor editor, Baseline baseline, Collection<Finding> leave) {
        Fixer fixer = new Fixer(editor, baseline, leave);
        // One fix can make another certain, and a rewrite of a file must start from its current text.
        boolean progress = true;
        while (progress) {
            List<Fix> open = fixer.openFixes();
            progress = !open.isEmpty();
            List<Fix> edits = open.stream().filter(fix -> !rewrites(fix)).toList();
            if (progress && (edits.size() < 2 || fixer.attempt(edits).isPresent())) {
                fixer.attempt(open.subList(0, 1)).ifPresent(why -> fixer.refusals.put(open.get(0), why));
            }
        }
        Map<Finding, String> declined = new LinkedHashMap<>();
        for (Finding finding : fixer.wanted()) {
            Fix fix = finding.fix();
            if (fix != null) {
                declined.put(finding, fixer.refusals.getOrDefault(fix, fix.describeReach()));
            }
        }
        return new Outcome(fixer.editor, List.copyOf(fixer.fixed), declined);
    }

    /** Applies one fix as the user asked, whatever else it reaches. */
    public static Editor apply(Editor editor, Fix fix) {
        return editor.with(applied(editor, editor.draft(), fix.steps()));
    }

    /** What one fix would change, as a unified diff. */
    public static String diff(Editor editor, Fix fix) {
        return applied(editor, Draft.EMPTY, fix.steps()).diff();
    }

    private static Draft applied(Editor editor, Draft start, List<Fix.Step> steps) {
        Draft draft = start;
        Map<String, Source> sources = new HashMap<>();
        Map<String, YamlDocument> documents = new HashMap<>();
        for (Fix.Step step : steps) {
            ParsedFile file = step instanceof Fix.Rewrite ? editor.parsed(step.file()) : editor.readable(step.file());
            Source before = sources.getOrDefault(step.file(), file.source());
            YamlDocument document = documents.getOrDefault(step.file(), file.document());
            if (step instanceof Fix.SetValue set) {
                document = YamlEdit.set(document, set.path(), set.value(), MasterField.before(set.path()))
                        .document();
            } else if (step instanceof Fix.Remove remove) {
                document = YamlEdit.remove(document, remove.path()).document();
            }
            Source after = step instanceof Fix.Rewrite rewrite ? before.withText(rewrite.text()) : document.source();
            documents.put(step.file(), document);
            sources.put(step.file(), after);
            draft = draft.with(before, after);
        }
        return draft;
    }

    private List<Finding> wanted() {
        return FindingMatch.of(start, left, report).fresh();
    }

    private List<Fix> openFixes() {
        return wanted().stream()
                .filter(Finding::fixable)
                .flatMap(finding -> Stream.ofNullable(finding.fix()))
                .filter(fix -> !refusals.containsKey(fix))
                .distinct()
                .toList();
    }

    /** Keeps the fixes, or says why not. */
    private Optional<String> attempt(List<Fix> fixes) {
        Editor trial;
        try {
            trial = editor.with(applied(
                    editor,
                    editor.draft(),
                    fixes.stream()
                            .flatMap(fix -> fix.steps().stream())
                            .distinct()
                            .toList()));
        } catch (SweepscopeException e) {
            return Optional.ofNullable(e.getMessage());
        }
        Report after = Checker.check(trial.workspace(), baseline);
        // Mending a file lets rules see what was wrong in it all along, and any fix may call for a changelog entry.
        Optional<Finding> added = FindingMatch.of(report.workspace(), report.findings(), after).freshFaults().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .filter(finding -> fixes.stream().noneMatch(Fixer::rewrites)
                        && !finding.rule().id().equals("changelog-missing-entry"))
                .findFirst();
        if (added.isPresent()) {
            return Optional.of("It would bring a new finding, "
                    + added.get().rule().id() + ": " + added.get().message());
        }
        if (after.findings().stream().anyMatch(finding -> finding.fix() != null && fixes.contains(finding.fix()))) {
            return Optional.of("It would not clear the finding.");
        }
        report.findings().stream()
                .filter(finding -> finding.fix() != null && fixes.contains(finding.fix()))
                .forEach(fixed::add);
        editor = trial;
        report = after;
        return Optional.empty();
    }

    private static boolean rewrites(Fix fix) {
        return fix.steps().stream().anyMatch(Fix.Rewrite.class::isInstance);
    }
}
