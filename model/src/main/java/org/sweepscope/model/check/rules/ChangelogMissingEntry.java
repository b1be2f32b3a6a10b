package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.ChangedSettings;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.check.change.EntryDifference;
import org.sweepscope.model.check.change.Relabelling;
import org.sweepscope.model.check.change.RenamedVariables;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.check.change.SchemaMove;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

final class ChangelogMissingEntry extends Rule {
    private static final int SETTINGS_SHOWN = 4;

    ChangelogMissingEntry() {
        super(
                "changelog-missing-entry",
                Severity.WARNING,
                "An entry that has a new or changed row, or whose resolved recipe or script changed, is named by a new changelog entry whose `scenario-type` "
                        + "runs the changed rows; video rows run only where it lists them. Where each pull request has its own file, a removed entry is retired there. "
                        + "Comments and layout are no change. A script's change is a warning only where a job gets another literal argument of its server or client, exported variable, configuration key or package version, and no other entry of the script is named or new. Otherwise it is a notice, as are a rename, a moved script, an entry that only follows a new schema, a recipe that only follows a library to other variables, fewer concurrencies, a recipe's bookkeeping (such as telemetry, time limits and parsers) and another label for the same job, such as its precision, its runner within one GPU, or a worker's size that no script reads. Needs a base.",
                "No sweep runs for the change, so the published results stay those of the old configuration.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace base = scope.baseline().base();
        Workspace head = scope.workspace();
        if (base == null) {
            tally.add(ChangelogDiff.obstacle(scope));
            return;
        }
        Optional<List<Changelog.Item>> added = ChangelogDiff.of(scope)
                .filter(diff -> !anyBroken(ChangelogFiles.added(base, head)))
                .map(ChangelogDiff::added);
        for (Entry entry : active(head)) {
            // An entry that only loses rows, or is written another way, leaves a sweep nothing to run.
            Optional<EntryDifference> own = EntryDifference.of(base, head, entry)
                    .filter(difference -> !difference.scenarios().isEmpty());
            own.or(() -> EntryDifference.ofScripts(scope.scriptChanges(), base, entry))
                    .ifPresent(difference -> tally.add(
                            entry.key(),
                            added.map(items -> weigh(scope, base, entry, difference, own.isPresent(), items))
                                    .orElseGet(() -> ChangelogDiff.obstacle(scope))));
        }
        if (head.changelogPerPullRequest() && added.isPresent() && !anyBroken(head.masters())) {
            active(base).stream()
                    .filter(old -> head.entry(old.key()).isEmpty())
                    .forEach(old -> tally.add(old.key(), retired(head, old, added.get())));
        }
    }

    /** A warning needs a change that is sure to alter what is measured. Any other is a notice that says why. */
    private static Verdict weigh(
            Scope scope,
            Workspace base,
            Entry entry,
            EntryDifference difference,
            boolean inYaml,
            List<Changelog.Item> added) {
        Workspace head = scope.workspace();
        Verdict verdict = judge(base, head, entry, difference, added, "");
        if (verdict.equals(Verdict.AGREE)) {
            return verdict;
        }
        boolean follows = inYaml && new RenamedVariables(scope.scriptChanges()).explain(base, head, entry);
        boolean moves = inYaml && SchemaMove.explains(base, head, entry);
        if (inYaml && !follows && !moves && !Relabelling.covers(base, head, scope.scripts(), entry)) {
            return onlyRenamed(base, head, entry) ? verdict.as(Severity.INFO) : verdict;
        }
        if (!inYaml && needsNoSweep(scope.scriptChanges(), base, entry, added)) {
            return verdict.as(Severity.INFO);
        }
        List<String> settings = entry.rows().stream()
                .flatMap(row -> base.row(row.id()).stream()
                        .flatMap(old -> ChangedSettings.of(scope.scriptChanges(), old, row).stream()))
                .distinct()
                .toList();
        if (!settings.isEmpty()) {
            String sure = " Its jobs differ in " + Words.few(settings, SETTINGS_SHOWN, "setting", "settings") + ".";
            return judge(base, head, entry, difference, added, sure);
        }
        String reason = "no argument or variable that can be read from the text differs.";
        if (follows) {
            reason = "its recipes differ only in variables that a changed library stops or starts to use.";
        } else if (moves) {
            reason = "the change alters the master's schema, and each job keeps its image, sizes and concurrency.";
        } else if (inYaml) {
            reason = "the base has each of its jobs on the same GPU, at most with other labels or bookkeeping.";
        }
        String doubt = " That is needed only if results can change: " + reason;
        return judge(base, head, entry, difference, added, doubt).as(Severity.INFO);
    }

    private static List<Entry> active(Workspace workspace) {
        return workspace.entries().stream().filter(Entry::official).toList();
    }

    private static boolean anyBroken(List<ParsedFile> files) {
        return files.stream().anyMatch(file -> file.problem().isPresent());
    }

    private static Verdict judge(
            Workspace base,
            Workspace head,
            Entry entry,
            EntryDifference difference,
            List<Changelog.Item> added,
            String remark) {
        String key = entry.key();
        List<String> unswept = difference.scenarios().stream()
                .filter(scenario -> added.stream().noneMatch(item -> item.sweeps(key, scenario)))
                .map(Scenario::key)
                .toList();
        Optional<Changelog.Item> naming =
                added.stream().filter(item -> item.names(key)).findFirst();
        if (naming.isPresent()) {
            return unswept.isEmpty()
                    ? Verdict.AGREE
                    : Verdict.disagree(
                            "%s, but the new changelog entry does not run its %s rows. List that under %s."
                                            .formatted(difference.what(), Words.list(unswept), Changelog.SCENARIOS)
                                    + remark,
                            entry.keySpan(),
                            naming.get().place());
        }
        if (head.changelog().isEmpty() && !head.changelogPerPullRequest()) {
            return Verdict.unknown("the checkout has no changelog");
        }
        if (anyBroken(base.masters()) && base.entry(key).isEmpty()) {
            return Verdict.unknown("a master file of the base does not parse");
        }
        return Verdict.disagree(
                "%s, but no new changelog entry names it. Add %s to the config-keys of one%s."
                                .formatted(
                                        difference.what(),
                                        key,
                                        difference.scenarios().contains(Scenario.VIDEO)
                                                ? ", with " + Changelog.SCENARIOS + ": " + unswept
                                                : "")
                        + remark,
                entry.keySpan(),
                difference.also());
    }

    /** A script of several entries is often changed in a branch that only the named or new ones take, or only evals. */
    private static boolean needsNoSweep(
            ScriptChanges scripts, Workspace base, Entry entry, List<Changelog.Item> added) {
        List<ScriptEdit> edits = entry.rows().stream()
                .flatMap(row -> scripts.of(row).stream())
                .distinct()
                .toList();
        return !edits.isEmpty()
                && edits.stream()
                        .allMatch(edit -> edit.evalsOnly()
                                || scripts.entries(edit).stream()
                                        .anyMatch(key -> !key.equals(entry.key())
                                                && (base.entry(key).isEmpty()
                                                        || added.stream().anyMatch(item -> item.names(key)))));
    }

    /** Results are published under an entry's labels, so they outlast its key. */
    private static boolean onlyRenamed(Workspace base, Workspace head, Entry entry) {
        return base.entry(entry.key()).isEmpty()
                && active(base).stream()
                        .filter(old ->
                                head.entry(old.key()).isEmpty() && old.node().sameValue(entry.node()))
                        .anyMatch(old -> IntStream.range(0, old.rows().size())
                                .allMatch(at -> RowRecipes.of(head, entry.rows().get(at))
                                        .sameAs(RowRecipes.of(base, old.rows().get(at)))));
    }

    private static Verdict retired(Workspace head, Entry old, List<Changelog.Item> added) {
        if (added.stream()
                .flatMap(item -> item.retiredKeys().stream())
                .anyMatch(key -> key.text().equals(old.key()))) {
            return Verdict.AGREE;
        }
        return Verdict.disagree(
                "The entry is removed, but no new changelog entry retires it. List " + old.key()
                        + " under retired-keys, or under config-keys with retired: true.",
                head.file(old.file()).map(file -> file.source().start()).orElse(old.keySpan()));
    }
}
