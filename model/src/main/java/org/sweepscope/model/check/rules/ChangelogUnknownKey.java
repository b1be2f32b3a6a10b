package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

final class ChangelogUnknownKey extends Rule {
    ChangelogUnknownKey() {
        super(
                "changelog-unknown-key",
                Severity.ERROR,
                "Each key and `*` pattern of a new changelog entry matches an entry of the active master files. "
                        + "A retired key is one that the change removes. Needs a base.",
                "The pull request's gate fails, and no job runs.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        if (diff.isEmpty()) {
            tally.add(ChangelogDiff.obstacle(scope));
            return;
        }
        for (Changelog.Item item : diff.get().added()) {
            item.sweptKeys().stream()
                    .filter(key -> !key.text().isEmpty())
                    .forEach(key -> tally.add(key.text(), judge(scope.workspace(), key)));
            item.retiredKeys().forEach(key -> tally.add(key.text(), judgeRetired(scope, key)));
        }
    }

    private static Verdict judge(Workspace workspace, YamlNode written) {
        String key = written.text();
        Glob pattern = Glob.stars(key);
        List<String> active = workspace.entries().stream()
                .filter(Entry::official)
                .map(Entry::key)
                .toList();
        if (active.stream().anyMatch(pattern::matches)) {
            return Verdict.AGREE;
        }
        if (workspace.masters().stream().anyMatch(file -> file.problem().isPresent())) {
            return Verdict.unknown("a master file does not parse");
        }
        String hint = Stream.concat(workspace.entries().stream(), workspace.retiredEntries().stream())
                .filter(entry -> pattern.matches(entry.key()))
                .findFirst()
                .map(entry -> " It is in " + entry.file() + ", which the gate does not read.")
                .orElseGet(() -> Words.didYouMean(key, active, key.length() / 2));
        return Verdict.disagree(
                "The new changelog entry names " + key + ", which matches no active entry." + hint, written.written());
    }

    private static Verdict judgeRetired(Scope scope, YamlNode written) {
        String key = written.text();
        Workspace base = Objects.requireNonNull(scope.baseline().base());
        Optional<Entry> active = scope.workspace().entry(key).filter(Entry::official);
        if (active.isPresent()) {
            return Verdict.disagree(
                    "The new changelog entry retires " + key
                            + ", which is still an active entry. Remove the entry, or do not retire it.",
                    written.written(),
                    active.get().keySpan());
        }
        if (base.entry(key).isPresent()) {
            return Verdict.AGREE;
        }
        return base.masters().stream().anyMatch(file -> file.problem().isPresent())
                ? Verdict.unknown("a master file of the base does not parse")
                : Verdict.disagree(
                        "The new changelog entry retires " + key
                                + ", which the base does not have. Name each removed key in full.",
                        written.written());
    }
}
