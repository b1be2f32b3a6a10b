package org.sweepscope.model.review;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** A workspace against its base. */
public final class Change {
    /** A changed recipe file, shared block or script, and the entries that it changes. */
    public record Reach(String file, List<String> entries) {}

    private final Base base;
    private final ChangeExtent extent;
    private final Set<Finding> fresh = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Finding> findings;
    private final List<Finding> fixed;
    private final List<EntryChange> entries;
    private final List<Reach> reaches;
    private final ScriptChanges scripts;
    private final ChangeVerdict verdict;

    /** {@code report} is the check of the workspace against {@code base}. */
    public Change(Base base, Report report) {
        findings = report.findings();
        this.base = base;
        Pairs<Row> rows = RowPairs.of(base.workspace(), report.workspace());
        FindingMatch match = new FindingMatch(base.workspace(), base.report().findings(), report, rows);
        fresh.addAll(match.fresh());
        fresh.addAll(report.binding());
        fixed = match.fixed();
        RecipeChanges recipes = new RecipeChanges(base.workspace(), report.workspace(), rows);
        scripts = report.scope().scriptChanges();
        EntryChanges changes = new EntryChanges(base.workspace(), report.workspace(), rows, recipes, scripts);
        entries = changes.entries();
        extent = new ChangeExtent(report);
        verdict = extent.verdict(base, findings.stream().filter(fresh::contains).toList(), changes);
        reaches = Stream.concat(
                        recipes.reaches().stream(),
                        scriptEdits().stream()
                                .map(edit -> new Reach(
                                        edit.title(),
                                        entries.stream()
                                                .filter(entry -> entry.scripts().contains(edit))
                                                .map(EntryChange::key)
                                                .toList())))
                .toList();
    }

    /** As {@link #entries}, with no check of either side. */
    public static List<EntryChange> entriesBetween(Workspace base, Workspace head) {
        Pairs<Row> rows = RowPairs.of(base, head);
        ScriptChanges scripts = new ScriptChanges(base, head, new LaunchScripts(head));
        return new EntryChanges(base, head, rows, new RecipeChanges(base, head, rows), scripts).entries();
    }

    public Base base() {
        return base;
    }

    public ChangeVerdict verdict() {
        return verdict;
    }

    /** Sentences on the scripts that launch the entry, and on the rules that could not judge it. */
    public List<String> reading(EntryChange entry) {
        return extent.reading(entry.key());
    }

    public boolean isNew(Finding finding) {
        return fresh.contains(finding);
    }

    /** The findings that the base has too. */
    public List<Finding> old() {
        return findings.stream().filter(finding -> !isNew(finding)).toList();
    }

    /** The base's findings that are gone. Their places are in the base's files, and they carry no fix. */
    public List<Finding> fixed() {
        return fixed;
    }

    /** Those that drop points first. */
    public List<EntryChange> entries() {
        return entries;
    }

    public List<Reach> reaches() {
        return reaches;
    }

    /** The changes to the scripts of all entries, each once. */
    public List<ScriptEdit> scriptEdits() {
        return entries.stream()
                .flatMap(entry -> entry.scripts().stream())
                .distinct()
                .toList();
    }

    /** The changed libraries, launchers and tools, which count as no entry's change. */
    public List<ScriptChanges.Common> commonScripts() {
        return scripts.common();
    }

    /** The diffs of all entries, each once. */
    public List<EntryChange.RecipeDiff> recipeDiffs() {
        return entries.stream()
                .flatMap(entry -> entry.recipes().stream())
                .distinct()
                .toList();
    }
}
