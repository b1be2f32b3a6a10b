package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.ContentMergeStrategy;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;
import org.eclipse.jgit.merge.MergeResult;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlException;

/** Carries a draft's changes over to files that have changed on disk since, line by line as git does. */
final class DraftMerge {
    private DraftMerge() {}

    /** With {@code force} the draft's lines win where both sides changed them. Otherwise such a file stays as it is. */
    static Draft onto(FileTree disk, Draft draft, boolean force) {
        // What comes later stands for its file: the merge of a renamed file also gives the text under the new name.
        return Draft.of(Stream.concat(
                        draft.changes().stream(),
                        draft.changes().stream()
                                .filter(change -> !change.startsFrom(disk))
                                .flatMap(change -> merged(disk, draft, change, force)))
                .toList());
    }

    /** The changes that replace this one; none where it stays in conflict. */
    private static Stream<Draft.Change> merged(FileTree disk, Draft draft, Draft.Change change, boolean force) {
        byte[] bytes = disk.read(change.file()).orElse(null);
        Source empty = change.after().withText("");
        if (bytes == null && change.deleted()) {
            return Stream.of(new Draft.Change(empty, empty, false));
        }
        if (bytes == null) {
            return force ? Stream.of(new Draft.Change(empty, change.after(), true)) : Stream.empty();
        }
        Source now;
        try {
            now = Source.decode(change.file(), bytes);
        } catch (YamlException unreadable) {
            if (force) {
                throw unreadable;
            }
            return Stream.empty();
        }
        String base = change.before().text();
        if (change.deleted()) {
            Draft.Change deletion = Draft.Change.deletion(now);
            Draft.Change moved =
                    draft.movedTo(change.file()).flatMap(draft::change).orElse(null);
            if (moved == null) {
                return force ? Stream.of(deletion) : Stream.empty();
            }
            return lines(base, moved.after().text(), now.text(), force).stream()
                    .flatMap(text ->
                            Stream.of(deletion, moved.leadingTo(moved.after().withText(text))));
        }
        String mine = change.after().text();
        return appended(change.file(), base, mine, now.text())
                .or(() -> lines(base, mine, now.text(), force))
                .map(text -> new Draft.Change(now, now.withText(text), false))
                .stream();
    }

    /** Everyone appends to the changelog, which is a conflict to git. The draft's entry goes after the others. */
    private static Optional<String> appended(String file, String base, String mine, String theirs) {
        if (!file.endsWith("perf-changelog.yaml") || !mine.startsWith(base)) {
            return Optional.empty();
        }
        String entry = mine.substring(base.length()).replaceFirst("^[\\r\\n]+", "");
        String lineBreak = entry.contains("\r\n") ? "\r\n" : "\n";
        return Optional.of(
                theirs.indexOf(entry, base.length()) >= 0
                        ? theirs
                        : theirs + ChangelogListEdit.gap(theirs).replace("\n", lineBreak) + entry);
    }

    static Optional<String> lines(String base, String mine, String theirs, boolean force) {
        MergeAlgorithm algorithm = new MergeAlgorithm();
        algorithm.setContentMergeStrategy(force ? ContentMergeStrategy.OURS : ContentMergeStrategy.CONFLICT);
        MergeResult<RawText> result = algorithm.merge(RawTextComparator.DEFAULT, raw(base), raw(mine), raw(theirs));
        if (result.containsConflicts()) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        for (MergeChunk chunk : result) {
            text.append(result.getSequences()
                    .get(chunk.getSequenceIndex())
                    .getString(chunk.getBegin(), chunk.getEnd(), false));
        }
        return Optional.of(text.toString());
    }

    private static RawText raw(String text) {
        return new RawText(text.getBytes(UTF_8));
    }
}
