package org.sweepscope.model.edit;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.FileTransaction;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.OverlayTree;
import org.sweepscope.model.yaml.Source;

/** Changes to a workspace's files that are not saved yet. Each edit gives a new draft. */
public final class Draft {
    public static final Draft EMPTY = new Draft(Map.of());

    /**
     * A file as it was when the draft first touched it, and as it is in the draft. A created one was empty, and a deleted
     * one is.
     *
     * @param movedFrom of a created file, the deleted one that it continues under another name
     */
    public record Change(
            Source before,
            Source after,
            boolean created,
            boolean deleted,
            @Nullable String movedFrom) {
        public Change(Source before, Source after, boolean created) {
            this(before, after, created, false, null);
        }

        static Change deletion(Source before) {
            return new Change(before, before.withText(""), false, true, null);
        }

        public String file() {
            return before.file();
        }

        Change leadingTo(Source edited) {
            return new Change(before, edited, created, false, movedFrom);
        }

        private Change from(@Nullable String origin) {
            return new Change(before, after, created, deleted, origin);
        }

        private boolean doesNothing() {
            return created == deleted && before.text().equals(after.text());
        }

        boolean startsFrom(FileTree disk) {
            return Arrays.equals(disk.read(file()).orElse(null), created ? null : before.bytes());
        }
    }

    private final Map<String, Change> changes;

    private Draft(Map<String, Change> changes) {
        this.changes = changes;
    }

    static Draft of(Collection<Change> changes) {
        Map<String, Change> byFile = new TreeMap<>();
        changes.forEach(change -> byFile.put(change.file(), change));
        byFile.values().removeIf(Change::doesNothing);
        // Once the old name is in use again, the file under the new one is merely new.
        byFile.replaceAll((file, change) -> {
            Change origin = change.movedFrom() == null ? null : byFile.get(change.movedFrom());
            return origin != null && origin.deleted() ? change : change.from(null);
        });
        return new Draft(Collections.unmodifiableMap(byFile));
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public Collection<Change> changes() {
        return changes.values();
    }

    public List<String> files() {
        return List.copyOf(changes.keySet());
    }

    public Optional<Change> change(String file) {
        return Optional.ofNullable(changes.get(file));
    }

    /** What a file that the draft renames is called now. */
    public Optional<String> movedTo(String file) {
        return changes().stream()
                .filter(change -> file.equals(change.movedFrom()))
                .map(Change::file)
                .findFirst();
    }

    /** The changes as a diff lists them: a renamed file once, from the old name's text to the new one's. */
    public List<Change> listed() {
        return changes().stream()
                .filter(change -> movedTo(change.file()).isEmpty())
                .map(change -> Optional.ofNullable(change.movedFrom())
                        .flatMap(this::change)
                        .map(old -> new Change(old.before(), change.after(), false, false, old.file()))
                        .orElse(change))
                .toList();
    }

    /** Whether both make the same changes to the same texts. */
    public boolean sameAs(Draft other) {
        return texts().equals(other.texts());
    }

    private List<String> texts() {
        return changes().stream()
                .flatMap(change -> Stream.of(
                        change.file(),
                        change.created() + " " + change.deleted(),
                        change.before().text(),
                        change.after().text()))
                .toList();
    }

    /** The files as they would be after saving. */
    public FileTree over(FileTree saved) {
        return new OverlayTree(
                saved,
                changes().stream()
                        .filter(change -> !change.deleted())
                        .collect(Collectors.toMap(Change::file, Change::after)),
                changes().stream().filter(Change::deleted).map(Change::file).collect(Collectors.toSet()));
    }

    /** Takes a file from {@code current}, its text in this draft, to {@code edited}. */
    public Draft with(Source current, Source edited) {
        Change earlier = changes.get(current.file());
        return with(earlier == null ? new Change(current, edited, false) : earlier.leadingTo(edited));
    }

    /** Adds a file that does not exist yet. */
    public Draft withNew(Source content) {
        Change deleted = changes.get(content.file());
        return with(deleted == null ? new Change(content.withText(""), content, true) : deleted.leadingTo(content));
    }

    /** Deletes the file whose text in this draft is {@code current}. */
    Draft without(Source current) {
        Change earlier = changes.get(current.file());
        return with(
                earlier == null
                        ? Change.deletion(current)
                        : new Change(earlier.before(), current.withText(""), earlier.created(), true, null));
    }

    /** Gives the file whose text in this draft is {@code current} a name that is free. */
    Draft moved(Source current, String to) {
        Change earlier = changes.get(current.file());
        String origin = earlier != null && earlier.created() ? earlier.movedFrom() : current.file();
        Draft next = without(current).withNew(Source.decode(to, current.bytes()));
        return next.change(to)
                .filter(Change::created)
                .map(change -> next.with(change.from(origin)))
                .orElse(next);
    }

    private Draft with(Change change) {
        return of(Stream.concat(changes().stream(), Stream.of(change)).toList());
    }

    /** A unified diff for reading, with paths from the workspace. {@link Patch} is the one for git. */
    public String diff() {
        return listed().stream().map(Draft::diff).collect(Collectors.joining());
    }

    private static String diff(Change change) {
        String from = change.created() ? "/dev/null" : "a/" + change.before().file();
        String to = change.deleted() ? "/dev/null" : "b/" + change.after().file();
        String lines = TextDiff.unified(
                from, change.before().text(), to, change.after().text());
        return lines.isEmpty() ? "--- " + from + "\n+++ " + to + "\n" : lines;
    }

    /** Writes all files or none, and none if any of them changed on disk. */
    public void save(DiskTree tree) {
        FileTransaction.commit(
                tree.root(),
                changes().stream()
                        .map(change -> new FileTransaction.Write(
                                change.file(),
                                change.created() ? null : change.before().bytes(),
                                change.deleted() ? null : change.after().bytes(),
                                change.movedFrom()))
                        .toList());
    }
}
