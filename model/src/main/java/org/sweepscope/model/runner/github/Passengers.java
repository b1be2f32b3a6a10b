package org.sweepscope.model.runner.github;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Workspace;

/** What the pushed branch carries besides the sweep, so that none of it goes along unseen. */
final class Passengers {
    private Passengers() {}

    /** {@code base} is the commit at which the change of {@code editor} starts, and {@code keys} are the entries that run. */
    static List<String> notes(Checkout checkout, String base, Editor editor, Set<String> keys) {
        Set<String> own = new HashSet<>();
        for (Workspace side : List.of(editor.start().workspace(), editor.workspace())) {
            keys.stream().flatMap(key -> side.entry(key).stream()).forEach(entry -> {
                own.add(entry.file());
                own.addAll(side.recipesNamedBy(entry));
            });
        }
        editor.start().changedScripts(editor.workspace()).forEach((file, users) -> {
            if (users.stream().anyMatch(keys::contains)) {
                own.add(file);
            }
        });
        editor.change().asDraft().draft().files().stream()
                .filter(editor.workspace().layout()::isChangelog)
                .forEach(own::add);
        List<String> related = own.stream().map(checkout::path).toList();
        String committed = checkout.git().run("diff-tree", "-r", "-z", "--name-only", base, checkout.head());
        List<String> files = Stream.concat(Pattern.compile("\0").splitAsStream(committed), checkout.files().stream())
                .filter(file -> !file.isEmpty() && !related.contains(file))
                .distinct()
                .sorted()
                .toList();
        List<String> entries = editor.change().keys().stream()
                .filter(key -> !keys.contains(key))
                .toList();
        return Stream.of(
                        files.isEmpty()
                                ? ""
                                : "Besides the masters and recipes of this sweep, the branch also changes "
                                        + Words.few(files, 20, "file", "files") + ".",
                        entries.isEmpty()
                                ? ""
                                : "Your change also touches " + Words.few(entries, 20, "entry", "entries")
                                        + ", which this sweep does not run.")
                .filter(note -> !note.isEmpty())
                .toList();
    }
}
