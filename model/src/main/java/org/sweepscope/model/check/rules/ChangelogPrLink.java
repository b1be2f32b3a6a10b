package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class ChangelogPrLink extends Rule {
    private static final Pattern NEARLY = Pattern.compile("(?i)(?:#|.*/InferenceX/pulls?/)(\\d+)\\b.*");

    private static final int MOST_COPIED = 3;

    ChangelogPrLink() {
        super(
                "changelog-pr-link",
                Severity.ERROR,
                "The `pr-link` of a new changelog entry is this pull request's address, `XXX`, or the address ending in `/XXX`. "
                        + "A new file in `perf-changelog/` is named after this pull request. "
                        + "Links to more than three other pull requests are one finding, with no fix. Any number will do when `--pr` is not given. Needs a base.",
                "The maintainers' merge script refuses the entry, or the published results lead to the wrong pull request.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        if (diff.isEmpty()) {
            tally.add(ChangelogDiff.obstacle(scope));
            return;
        }
        for (ParsedFile file :
                ChangelogFiles.added(Objects.requireNonNull(scope.baseline().base()), scope.workspace())) {
            tally.add(
                    judgeName(file, scope.workspace().layout(), scope.baseline().pullRequest()));
        }
        String pulls = diff.get().base().pulls();
        List<Changelog.Item> foreign =
                foreign(diff.get().appended(), scope.baseline().pullRequest());
        if (!foreign.isEmpty()) {
            tally.add(Verdict.disagree(
                    Words.count(foreign.size(), "new entry", "new entries")
                            + " link several other pull requests, so the branch seems to carry their changes. Merge the base into it, or rebase it.",
                    foreign.get(0).node().get(Changelog.LINK).written()));
        }
        for (Changelog.Item item : diff.get().appended()) {
            if (foreign.contains(item)) {
                continue;
            }
            Verdict verdict = judge(
                    item.node().get(Changelog.LINK), pulls, scope.baseline().pullRequest());
            item.firstKey().ifPresentOrElse(key -> tally.add(key, verdict), () -> tally.add(verdict));
        }
    }

    /** The entries that link other pull requests, where those are too many for a copied link. Their links must not be rewritten. */
    private static List<Changelog.Item> foreign(List<Changelog.Item> appended, @Nullable Integer number) {
        Function<Changelog.Item, String> link =
                item -> item.node().get(Changelog.LINK).text();
        List<Changelog.Item> others = appended.stream()
                .filter(item -> number != null && link.apply(item).matches(".*/pull/(?!" + number + "\\b)\\d+"))
                .toList();
        return others.stream().map(link).distinct().count() > MOST_COPIED ? others : List.of();
    }

    private static Verdict judge(YamlNode written, String pulls, @Nullable Integer number) {
        if (!(written.plain() instanceof String text)) {
            return Verdict.NOT_APPLICABLE; // changelog-schema reports it.
        }
        String link = text.replace(pulls, Changelog.PULL);
        if (link.equals(Changelog.PLACEHOLDER)
                || link.equals(Changelog.PULL + Changelog.PLACEHOLDER)
                || (number == null ? Changelog.isAddress(link) : link.equals(Changelog.PULL + number))) {
            return Verdict.AGREE;
        }
        Span place = written.written();
        Verdict verdict = Verdict.disagree(
                "The new entry's pr-link is '%s'. Write %s%s, or XXX until the number is known."
                        .formatted(text, Changelog.PULL, number == null ? "<number>" : number),
                place);
        // A rewrite, since an edit by position would miss its entry once another fix has moved that.
        return ChangelogFormat.rewritten(
                verdict,
                place.source(),
                rightLink(link, number)
                        .map(right -> place.source()
                                .replace(place.start(), place.end(), right)
                                .text())
                        .filter(mended -> place.text().lines().count() == 1));
    }

    /** A link with a number in it is never given up for the placeholder. */
    private static Optional<String> rightLink(String link, @Nullable Integer number) {
        if (number != null) {
            return Optional.of(Changelog.PULL + number);
        }
        Matcher nearly = NEARLY.matcher(link);
        if (nearly.matches()) {
            return Optional.of(Changelog.PULL + nearly.group(1));
        }
        return link.chars().anyMatch(Character::isDigit) ? Optional.empty() : Optional.of(Changelog.PLACEHOLDER);
    }

    private static Verdict judgeName(ParsedFile file, Layout layout, @Nullable Integer number) {
        if (ChangelogFiles.number(file.path())
                .filter(named -> number == null || named.equals(number))
                .isPresent()) {
            return Verdict.AGREE;
        }
        Verdict misnamed = Verdict.disagree(
                "The new changelog file is %s, but the gate takes only one that is named after the pull request. Rename it to %s."
                        .formatted(file.path(), number == null ? "<number>.yaml once that is open" : number + ".yaml"),
                file.source().start());
        return number == null && file.path().equals(layout.changelogFile(null))
                ? misnamed.as(Severity.WARNING)
                : misnamed;
    }
}
