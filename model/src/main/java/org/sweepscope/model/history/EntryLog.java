package org.sweepscope.model.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.workspace.Entry;

/** Follows an entry back through commits and renames, and tells what each commit did to it. */
final class EntryLog {
    private static final String KEY = "config-key";
    private static final Pattern PULL_REQUEST =
            Pattern.compile("\\(#(\\d{1,9})\\)$|^Merge pull request #(\\d{1,9})\\b");

    /** What one commit did to an entry, which had {@code earlierKey} and {@code earlierFiles} before it. */
    record Edit(List<DifferingSetting> settings, String earlierKey, Set<String> earlierFiles) {}

    private final PastConfigs past;
    private final Map<List<String>, Edit> edits = new ConcurrentHashMap<>();

    EntryLog(PastConfigs past) {
        this.past = past;
    }

    /** Newest first, from {@code newest} through its first parents while they are {@code wanted}. */
    List<EntryRevision> back(GitCommit newest, String newestKey, Predicate<GitCommit> wanted, Progress progress) {
        List<EntryRevision> revisions = new ArrayList<>();
        String key = newestKey;
        Set<String> files = past.entry(newest, key).map(PastEntry::files).orElse(Set.of());
        for (Optional<GitCommit> next = Optional.of(newest).filter(wanted);
                next.isPresent();
                next = past.parent(next.get()).filter(wanted)) {
            progress.throwIfCancelled();
            GitCommit commit = next.get();
            PastConfigs.Footprint footprint = past.footprint(commit);
            boolean begins = commit.parent() == null && !past.git().isShallow(commit);
            Edit edit =
                    begins || footprint.keys().contains(key) || files.stream().anyMatch(footprint.paths()::contains)
                            ? edits.computeIfAbsent(List.of(commit.id(), key), ids -> edit(commit, ids.get(1)))
                            : new Edit(List.of(), key, files);
            List<ChangelogNote> notes = footprint.notesOn(key);
            // A pattern also names an entry that does not exist yet.
            if (!edit.settings().isEmpty()
                    || (!notes.isEmpty() && past.masters(commit).byKey().containsKey(key))) {
                revisions.add(new EntryRevision(describe(commit, notes), edit.settings()));
            }
            key = edit.earlierKey();
            files = edit.earlierFiles();
        }
        return revisions;
    }

    private Edit edit(GitCommit commit, String key) {
        Optional<PastEntry> after = past.entry(commit, key);
        Optional<PastEntry> before = past.parent(commit)
                .flatMap(parent -> past.entry(parent, key)
                        .or(() -> after.flatMap(entry -> renamed(parent, commit, entry.entry()))));
        List<Optional<PastEntry>> sides = List.of(before, after);
        SettingsTable table = new SettingsTable()
                .compare(sides.stream()
                        .map(side ->
                                side.map(own -> Map.of(KEY, own.entry().key())).orElse(Map.of()))
                        .toList());
        if (before.isPresent() && after.isPresent()) {
            table.compareJobs(List.of(before.get().byRow(), after.get().byRow()))
                    .compare(List.of(
                            before.get().concurrencies(row -> true), after.get().concurrencies(row -> true)));
        } else {
            table.compare(sides.stream()
                    .map(side -> side.map(
                                    own -> Map.of(PastEntry.IMAGE, own.entry().image()))
                            .orElse(Map.of()))
                    .toList());
        }
        return new Edit(
                table.rows(),
                before.map(own -> own.entry().key()).orElse(key),
                before.map(PastEntry::files).orElse(Set.of()));
    }

    /** Of the entries that the commit removed, the one with the same labels and the most rows in common. */
    private Optional<PastEntry> renamed(GitCommit parent, GitCommit commit, Entry entry) {
        Set<String> rows = entry.rows().stream().map(PastEntry::name).collect(Collectors.toSet());
        return past.footprint(commit).keys().stream()
                .filter(key -> !past.masters(commit).byKey().containsKey(key))
                .sorted()
                .flatMap(key -> past.entry(parent, key).stream())
                .filter(old -> labels(old.entry()).equals(labels(entry)) && shared(old.entry(), rows) > 0)
                .max(Comparator.comparingLong(old -> shared(old.entry(), rows)));
    }

    private static List<String> labels(Entry entry) {
        return List.of(entry.modelPrefix(), entry.precision(), entry.gpu(), entry.framework());
    }

    private static long shared(Entry entry, Set<String> rows) {
        return entry.rows().stream().map(PastEntry::name).filter(rows::contains).count();
    }

    /** GitHub writes the number in a subject, while the changelog's link is typed and sometimes wrong. */
    static @Nullable Integer pullRequest(GitCommit commit, List<ChangelogNote> notes) {
        Matcher subject = PULL_REQUEST.matcher(commit.subject().replaceFirst("(\\s*\\[[^]]*])+$", ""));
        if (subject.find()) {
            return Integer.valueOf(subject.group(subject.group(1) != null ? 1 : 2));
        }
        return notes.stream()
                .map(ChangelogNote::pr)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static EntryCommit describe(GitCommit commit, List<ChangelogNote> notes) {
        String text = notes.stream()
                .map(ChangelogNote::text)
                .distinct()
                .collect(Collectors.joining("\n"))
                .strip();
        return new EntryCommit(
                commit.id(), commit.date(), pullRequest(commit, notes), text.isEmpty() ? commit.subject() : text);
    }
}
