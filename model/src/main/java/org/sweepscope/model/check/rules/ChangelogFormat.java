package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.check.change.ChangelogMend;
import org.sweepscope.model.check.change.Conflict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

final class ChangelogFormat extends Rule {
    private static final Pattern FORBIDDEN = Pattern.compile("[\\t\\r\\x00]");
    private static final Pattern LINE_SEPARATOR = Pattern.compile("[\\x{85}\\x{2028}\\x{2029}]");

    ChangelogFormat() {
        super(
                "changelog-format",
                Severity.ERROR,
                "The changelog ends in a newline and has no conflict marker, tab, CR or NUL. As a warning, against a base: each new entry "
                        + "begins with `- config-keys:` after one empty line, and no blank line ends the file. "
                        + "Where each pull request has a file in `perf-changelog/`, a change adds one file and nothing to the old changelog.",
                "The pull request's gate or the maintainers' merge script refuses the file.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        scope.workspace()
                .changelog()
                .ifPresent(file -> tally.once(
                        List.of(
                                file,
                                scope.baseline(),
                                scope.workspace().follows(Convention.EXTENDED_CHANGELOG),
                                convertedByGit(scope, file.source())),
                        own -> judge(scope, file.source(), own)));
        Workspace base = scope.baseline().base();
        if (base != null && scope.workspace().changelogPerPullRequest()) {
            tally.add(oneFile(scope, base));
        }
    }

    private static Verdict oneFile(Scope scope, Workspace base) {
        List<ParsedFile> files = ChangelogFiles.added(base, scope.workspace());
        List<Changelog.Item> appended =
                ChangelogDiff.of(scope).map(ChangelogDiff::appended).orElse(List.of());
        if (files.size() > 1) {
            return Verdict.disagree(
                    "The change adds "
                            + Words.list(files.stream().map(ParsedFile::path).toList())
                            + ", but a pull request has one changelog file. Merge them.",
                    files.get(1).source().start());
        }
        if (appended.isEmpty()) {
            return Verdict.AGREE;
        }
        // The gate still lets a pull request that is older than the folder append.
        return Verdict.disagree(
                        "The old changelog is frozen. Move the new entry to "
                                + scope.workspace()
                                        .layout()
                                        .changelogFile(scope.baseline().pullRequest()) + ", without its pr-link.",
                        appended.get(0).place())
                .as(files.isEmpty() ? Severity.WARNING : Severity.ERROR);
    }

    private static void judge(Scope scope, Source source, Tally tally) {
        Optional<Conflict> conflict = Conflict.in(source);
        if (conflict.isPresent()) {
            tally.add(conflicted(scope, conflict.get()));
            return;
        }
        // Two verdicts, so that a separator's warning is never taken for the error beside it.
        Verdict bytes = bytes(scope, source);
        Optional<Verdict> layout = ChangelogDiff.of(scope).flatMap(ChangelogFormat::separators);
        if (layout.isEmpty() || !bytes.equals(Verdict.AGREE)) {
            tally.add(bytes);
        }
        layout.ifPresent(tally::add);
    }

    private static Verdict conflicted(Scope scope, Conflict conflict) {
        Optional<String> mended = ChangelogMend.of(conflict, scope);
        String advice = mended.isEmpty()
                        && scope.baseline().base() == null
                        && !conflict.sides().isEmpty()
                ? " Check against a base to have that done for you."
                : "";
        return rewritten(
                Verdict.disagree(
                        "The changelog has conflict markers. Keep the base's text, and put this branch's entries after it."
                                + advice,
                        conflict.marker()),
                conflict.marker().source(),
                mended);
    }

    private static Verdict bytes(Scope scope, Source source) {
        String text = source.text();
        boolean converted = convertedByGit(scope, source);
        Verdict verdict = Verdict.AGREE;
        String mended = converted ? text : text.replace("\r\n", "\n");
        Matcher bad = FORBIDDEN.matcher(converted ? text.replace("\r\n", " \n") : text);
        // Looking for the characters is much faster than trying the pattern at every place.
        if (Stream.of("\t", "\r", "\0").anyMatch(text::contains) && bad.find()) {
            String what = switch (bad.group()) {
                case "\t" -> "a tab. Use spaces.";
                case "\r" -> "a carriage return. Save it with LF line ends.";
                default -> "a NUL character. Remove it, and save the file as UTF-8.";
            };
            verdict = Verdict.disagree("The changelog has " + what, source.span(bad.start(), bad.end()));
        }
        if (!text.isEmpty() && !text.endsWith("\n")) {
            verdict = verdict.and(Verdict.disagree(
                    "The changelog does not end in a newline. Add one.",
                    source.span(source.lineStart(text.length()), text.length())));
            mended += converted ? "\r\n" : "\n";
        }
        if (!mended.equals(text)) {
            return rewritten(
                    verdict,
                    source,
                    Optional.of(mended)
                            .filter(all -> !FORBIDDEN
                                    .matcher(all.replace("\r\n", "\n"))
                                    .find()));
        }
        Matcher odd = LINE_SEPARATOR.matcher(text);
        return scope.workspace().follows(Convention.EXTENDED_CHANGELOG) && odd.find()
                ? verdict.and(Verdict.disagree(
                                "The changelog has a Unicode line separator. Remove it.",
                                source.span(odd.start(), odd.end()))
                        .as(Severity.WARNING))
                : verdict;
    }

    /** With autocrlf, every file of a checkout has CRLF line ends that are never committed. */
    private static boolean convertedByGit(Scope scope, Source changelog) {
        Workspace base = scope.baseline().base();
        List<ParsedFile> others = Optional.ofNullable(base)
                .flatMap(Workspace::changelog)
                .map(List::of)
                .orElse(scope.workspace().masters());
        return Stream.concat(Stream.of(changelog), others.stream().map(ParsedFile::source))
                .allMatch(source -> source.lineBreak(0).equals("\r\n"));
    }

    private static Optional<Verdict> separators(ChangelogDiff diff) {
        Source source = diff.head().source();
        List<Changelog.Item> items = diff.head().items();
        List<Verdict> faults = new ArrayList<>();
        boolean mendable = true;
        for (int i = 0; i < items.size(); i++) {
            Changelog.Item item = items.get(i);
            if (!diff.isNew(item)) {
                continue;
            }
            if (item.span().text().lines().noneMatch(line -> line.startsWith("- config-keys:"))) {
                faults.add(Verdict.disagree("A new entry must begin with '- config-keys:' in column 1.", item.place()));
                mendable = false;
            }
            if (i > 0 && !separated(diff, items.get(i - 1), item)) {
                faults.add(Verdict.disagree("Exactly one empty line must stand before a new entry.", item.place()));
            }
            if (i == items.size() - 1
                    && gap(source, item.span().end(), source.text().length()).length() > 1) {
                int end = source.nextLineStart(item.span().end());
                faults.add(Verdict.disagree(
                        "Blank lines follow the last entry. End the file in exactly one newline.",
                        source.span(end, end)));
            }
        }
        Optional<String> mended = faults.isEmpty() || !mendable ? Optional.empty() : ChangelogMend.of(diff);
        return faults.stream()
                .reduce(Verdict::and)
                .map(verdict -> rewritten(verdict.as(Severity.WARNING), source, mended));
    }

    private static boolean separated(ChangelogDiff diff, Changelog.Item previous, Changelog.Item item) {
        Source source = item.span().source();
        String gap = gap(source, previous.span().end(), item.span().start());
        if (gap.equals("\n\n") || diff.isNew(previous)) {
            return gap.equals("\n\n");
        }
        // Blank lines that the base already had are history, and must stay.
        int baseEnd = diff.base().text().length();
        if (diff.appendsOnly() && baseEnd <= item.span().start()) {
            String appended = gap(source, baseEnd, item.span().start());
            if (!appended.isEmpty()) {
                return appended.equals("\n") && !gap.endsWith("\n\n\n");
            }
        }
        return gap.lines().count() > 1;
    }

    private static String gap(Source source, int from, int to) {
        return source.text().substring(Math.min(from, to), to).replace("\r", "");
    }

    static Verdict rewritten(Verdict verdict, Source source, Optional<String> mended) {
        return mended.filter(text -> !text.equals(source.text()))
                .map(text -> verdict.fixedBy(new Fix.Rewrite(source.file(), text)))
                .orElse(verdict);
    }
}
