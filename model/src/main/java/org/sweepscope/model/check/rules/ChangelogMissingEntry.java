package org.sweepscope.model.check.rules;

import java.util.Objects;
import java.util.Optional;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

final class ChangelogMissingEntry extends Rule {
    ChangelogMissingEntry() {
        super(
                "changelog-missing-entry",
                Severity.WARNING,
                "An entry that is new or changed, or whose resolved recipe changed, is named by a new changelog entry. "
                        + "Comments and layout are no change. Needs a base.",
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
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        boolean baseBroken =
                base.masters().stream().anyMatch(file -> file.problem().isPresent());
        for (Entry entry : head.entries()) {
            Optional<Verdict> change =
                    Layout.isNamedMaster(entry.file()) ? change(base, head, entry) : Optional.empty();
            if (change.isEmpty()) {
                continue;
            }
            Verdict verdict;
            if (diff.isEmpty()) {
                verdict = ChangelogDiff.obstacle(scope);
            } else if (diff.get().names(entry.key())) {
                verdict = Verdict.AGREE;
            } else if (head.changelog().isEmpty()) {
                verdict = Verdict.unknown("the checkout has no changelog");
            } else if (baseBroken && base.entry(entry.key()).isEmpty()) {
                verdict = Verdict.unknown("a master file of the base does not parse");
            } else {
                verdict = change.get();
            }
            tally.add(entry.key(), verdict);
        }
    }

    /** What to say if no changelog entry names this one. Empty when it is unchanged. */
    private static Optional<Verdict> change(Workspace base, Workspace head, Entry entry) {
        String advice = ", but no new changelog entry names it. Add " + entry.key() + " to the config-keys of one.";
        Entry before = base.entry(entry.key()).orElse(null);
        if (before == null
                || !Objects.equals(before.node().plain(), entry.node().plain())) {
            return Optional.of(Verdict.disagree(
                    (before == null ? "The entry is new" : "The entry changed") + advice, entry.keySpan()));
        }
        for (Row row : entry.rows()) {
            RowRecipes now = RowRecipes.of(head, row);
            if (!now.variants().isEmpty()
                    && !now.sameAs(RowRecipes.of(base, before.rows().get(row.index())))) {
                Recipe recipe = now.variants().get(0);
                return Optional.of(Verdict.disagree(
                        "The entry's resolved recipe " + recipe.title() + " changed" + advice,
                        entry.keySpan(),
                        recipe.origin()));
            }
        }
        return Optional.empty();
    }
}
