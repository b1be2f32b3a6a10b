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
import org.sweepscope.model.core.FileTransaction;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.OverlayTree;
import org.sweepscope.model.yaml.Source;

/** Changes to a workspace's files that are not saved yet. Each edit gives a new draft. */
public final class Draft {
    public static final Draft EMPTY = new Draft(Map.of());

    /** A file as it was when the draft first touched it, and as it is in the draft. A created one was empty. */
    public record Change(Source before, Source after, boolean created) {
        public String file() {
            return before.file();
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
        byFile.values()
                .removeIf(change -> change.before().text().equals(change.after().text()));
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

    /** Whether both make the same changes to the same texts. */
    public boolean sameAs(Draft other) {
        return texts().equals(other.texts());
    }

    private List<String> texts() {
        return changes().stream()
                .flatMap(change -> Stream.of(
                        change.file(), change.before().text(), change.after().text()))
                .toList();
    }

    /** The files as they would be after saving. */
    public FileTree over(FileTree saved) {
        return new OverlayTree(saved, changes.values().stream().collect(Collectors.toMap(Change::file, Change::after)));
    }

    /** Takes a file from {@code current}, its text in this draft, to {@code edited}. */
    public Draft with(Source current, Source edited) {
        Change earlier = changes.get(current.file());
        return with(
                earlier == null
                        ? new Change(current, edited, false)
                        : new Change(earlier.before(), edited, earlier.created()));
    }

    /** Adds a file that does not exist yet. */
    public Draft withNew(Source content) {
        return with(new Change(content.withText(""), content, true));
    }

    private Draft with(Change change) {
        return of(Stream.concat(changes().stream(), Stream.of(change)).toList());
    }

    /** A unified diff for reading, with paths from the workspace. {@link Patch} is the one for git. */
    public String diff() {
        return changes.values().stream()
                .map(change -> TextDiff.unified(
                        change.created() ? "/dev/null" : "a/" + change.file(),
                        change.before().text(),
                        "b/" + change.file(),
                        change.after().text()))
                .collect(Collectors.joining());
    }

    /** Writes all files or none, and none if any of them changed on disk. */
    public void save(DiskTree tree) {
        FileTransaction.commit(
                tree.root(),
                changes().stream()
                        .map(change -> new FileTransaction.Write(
                                change.file(),
                                change.created() ? null : change.before().bytes(),
                                change.after().bytes()))
                        .toList());
    }
}
