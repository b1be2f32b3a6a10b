package org.sweepscope.model.check.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.ChangelogMend;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

final class ChangelogHistoryEdited extends Rule {
    ChangelogHistoryEdited() {
        super(
                "changelog-history-edited",
                Severity.ERROR,
                "The base's changelog is, byte for byte, the start of this one, unless the change only corrects links. "
                        + "A warning when only blank lines differ, or a new entry stands before the end. "
                        + "The files of earlier pull requests stay as they are. Needs a base.",
                "The pull request's gate refuses a lost or changed line, and the maintainers' merge script refuses any other difference.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        tally.add(ChangelogDiff.of(scope)
                .map(ChangelogHistoryEdited::judge)
                .orElseGet(() -> ChangelogDiff.obstacle(scope)));
        Workspace base = scope.baseline().base();
        if (base != null) {
            base.changelogFiles().forEach(old -> tally.add(kept(old, scope.workspace())));
        }
    }

    private static Verdict kept(ParsedFile old, Workspace head) {
        Source now = head.file(old.path()).map(ParsedFile::source).orElse(null);
        if (now != null && lines(now.text()).equals(lines(old.source().text()))) {
            return Verdict.AGREE;
        }
        return Verdict.disagree(
                "The changelog file of an earlier pull request " + (now == null ? "is gone" : "was edited")
                        + ". Restore it, and say what changed in this one's file.",
                (now == null ? old.source() : now).start());
    }

    private static Verdict judge(ChangelogDiff diff) {
        // Lines added to the last old entry edit it, though the base is still a prefix.
        if ((diff.appendsOnly() && diff.edited().isEmpty()) || correctsLinksOnly(diff)) {
            return diff.base().text().isEmpty() ? Verdict.NOT_APPLICABLE : Verdict.AGREE;
        }
        Source head = diff.head().source();
        if (lines(diff.base().text()).equals(lines(head.text()))) {
            return Verdict.NOT_APPLICABLE; // Only line ends differ, which changelog-format reports.
        }
        return ChangelogFormat.rewritten(fault(diff), head, ChangelogMend.of(diff));
    }

    private static Verdict fault(ChangelogDiff diff) {
        Span first = firstDifference(diff);
        if (!diff.edited().isEmpty()) {
            Changelog.Item item = diff.edited().get(0);
            return Verdict.disagree(
                    "The old entry " + name(item) + " was edited. Restore it, and say what changed in a new entry.",
                    item.place());
        }
        if (!diff.removed().isEmpty()) {
            int more = diff.removed().size() - 1;
            return Verdict.disagree(
                    "The old entry " + name(diff.removed().get(0)) + (more == 0 ? " is" : " and " + more + " more are")
                            + " gone. Restore the base's text, then append.",
                    first);
        }
        if (!diff.relinked().isEmpty()) {
            Changelog.Item item = diff.relinked().get(0);
            return Verdict.disagree(
                    "The link of the old entry " + name(item)
                            + " changed. A link may be corrected only to a pull request's address, in a change that does nothing else to the file.",
                    item.node().get(Changelog.LINK).written());
        }
        if (!keepsVisibleLines(diff)) {
            return Verdict.disagree(
                    "A line of the changelog's history was changed, moved or removed. Restore the base's text, then append.",
                    first);
        }
        int old = diff.base().items().size();
        return diff.head().items().stream()
                .limit(old)
                .filter(diff::isNew)
                .findFirst()
                .map(item -> Verdict.disagree(
                        "The new entry " + name(item) + " stands before old ones. Move it to the end.", item.place()))
                .orElseGet(() -> Verdict.disagree(
                        "Blank lines or comments of the changelog's history differ from the base's. Restore the base's bytes, then append.",
                        first))
                .as(Severity.WARNING);
    }

    private static String name(Changelog.Item item) {
        return "for " + item.firstKey().orElse(item.link());
    }

    private static boolean correctsLinksOnly(ChangelogDiff diff) {
        UnaryOperator<String> withoutLinks = text -> text.replaceAll("(?m)^([ -]*pr-link:).*$", "$1");
        return !diff.relinked().isEmpty()
                && diff.relinked().stream().allMatch(item -> Changelog.isAddress(item.link()))
                && withoutLinks
                        .apply(diff.base().text())
                        .equals(withoutLinks.apply(diff.head().text()));
    }

    private static boolean keepsVisibleLines(ChangelogDiff diff) {
        List<String> wanted = lines(diff.base().text()).stream()
                .filter(line -> !line.isBlank())
                .toList();
        int found = 0;
        for (String line : lines(diff.head().text())) {
            found += found < wanted.size() && wanted.get(found).equals(line) ? 1 : 0;
        }
        return found == wanted.size();
    }

    private static List<String> lines(String text) {
        return text.lines().toList();
    }

    private static Span firstDifference(ChangelogDiff diff) {
        Source head = diff.head().source();
        int at = Math.max(
                0, Arrays.mismatch(diff.base().text().toCharArray(), head.text().toCharArray()));
        return head.span(head.lineStart(at), head.lineEnd(at));
    }
}
