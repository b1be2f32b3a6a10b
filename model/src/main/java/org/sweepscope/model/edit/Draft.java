package org.sweepscope.model.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.OverlayTree;
import org.sweepscope.model.yaml.Source;

/** Changes to a workspace's files that are not saved yet. Each edit gives a new draft. */
public final class Draft {
    public static final Draft EMPTY = new Draft(Map.of());

    /** A file as it was when the draft first touched it, and as it is in the draft. */
    public record Change(Source before, Source after) {
        public String file() {
            return before.file();
        }
    }

    private final Map<String, Change> changes;

    private Draft(Map<String, Change> changes) {
        this.changes = changes;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public Collection<Change> changes() {
        return changes.values();
    }

    public Optional<Change> change(String file) {
        return Optional.ofNullable(changes.get(file));
    }

    /** The files as they would be after saving. */
    public FileTree over(FileTree saved) {
        return new OverlayTree(saved, changes.values().stream().collect(Collectors.toMap(Change::file, Change::after)));
    }

    /** Takes a file from {@code current}, its text in this draft, to {@code edited}. */
    public Draft with(Source current, Source edited) {
        Change earlier = changes.get(current.file());
        Source before = earlier == null ? current : earlier.before();
        Map<String, Change> next = new TreeMap<>(changes);
        if (before.text().equals(edited.text())) {
            next.remove(before.file());
        } else {
            next.put(before.file(), new Change(before, edited));
        }
        return new Draft(Collections.unmodifiableMap(next));
    }

    /** As {@code git diff} would print it. */
    public String diff() {
        return changes.values().stream()
                .map(change -> TextDiff.unified(
                        "a/" + change.file(),
                        change.before().text(),
                        "b/" + change.file(),
                        change.after().text()))
                .collect(Collectors.joining());
    }

    /** Writes nothing if any of the files changed on disk, and takes back what it wrote if one cannot be written. */
    public void save(DiskTree tree) {
        for (Change change : changes.values()) {
            if (!Arrays.equals(
                    tree.read(change.file()).orElse(null), change.before().bytes())) {
                throw new SweepscopeException(
                        change.file() + " changed on disk since it was read, so nothing was saved. "
                                + "Export what you want to keep, discard the draft and make the edit again.");
            }
        }
        List<Change> written = new ArrayList<>();
        for (Change change : changes.values()) {
            try {
                AtomicFiles.write(
                        tree.root().resolve(change.file()), change.after().bytes());
                written.add(change);
            } catch (IOException e) {
                throw new SweepscopeException(
                        SweepscopeException.cannot("save", change.file(), e).getMessage() + restore(tree, written), e);
            }
        }
    }

    private static String restore(DiskTree tree, List<Change> written) {
        List<String> stuck = new ArrayList<>();
        for (Change change : written) {
            try {
                AtomicFiles.write(
                        tree.root().resolve(change.file()), change.before().bytes());
            } catch (IOException e) {
                stuck.add(change.file());
            }
        }
        return stuck.isEmpty()
                ? " Nothing was changed."
                : " These files were already saved: " + Words.list(stuck) + ".";
    }
}
