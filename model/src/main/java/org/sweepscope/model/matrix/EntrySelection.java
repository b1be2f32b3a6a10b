package org.sweepscope.model.matrix;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;

/** The entries that a request's files and keys name. */
@Internal
public final class EntrySelection {
    private final List<ParsedFile> files;
    private final Map<String, Entry> loaded = new LinkedHashMap<>();

    EntrySelection(Workspace workspace, List<String> paths) {
        files = paths.isEmpty()
                ? workspace.masters()
                : paths.stream().map(path -> master(workspace, path)).toList();
        for (ParsedFile file : files) {
            for (Entry entry : workspace.entries()) {
                if (!entry.file().equals(file.path()) || (paths.isEmpty() && isTrialCopy(workspace, entry))) {
                    continue;
                }
                Entry first = loaded.putIfAbsent(entry.key(), entry);
                if (first != null) {
                    throw new SweepscopeException("The key " + entry.key() + " is loaded twice: at " + first.keySpan()
                            + " and at " + entry.keySpan() + ".");
                }
            }
        }
    }

    /** The keys that a pattern matches. Throws if there is none. */
    public static List<String> keys(Workspace workspace, String pattern) {
        return new EntrySelection(workspace, List.of())
                .matching(List.of(pattern)).stream().map(Entry::key).toList();
    }

    private static boolean isTrialCopy(Workspace workspace, Entry entry) {
        return !entry.official() && !workspace.requireEntry(entry.key()).file().equals(entry.file());
    }

    private static ParsedFile master(Workspace workspace, String path) {
        return workspace.masters().stream()
                .filter(file -> file.path().equals(path))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException(path + " is not a master file of the workspace. It has "
                        + Words.list(workspace.masters().stream()
                                .map(ParsedFile::path)
                                .toList()) + "."));
    }

    List<ParsedFile> files() {
        return files;
    }

    Collection<Entry> loaded() {
        return loaded.values();
    }

    /** In the order of the keys, each once. No keys means all. */
    Set<Entry> matching(List<String> keys) {
        Set<Entry> chosen = new LinkedHashSet<>();
        for (String key : keys) {
            Glob glob = Glob.shell(key);
            List<Entry> found =
                    loaded().stream().filter(entry -> glob.matches(entry.key())).toList();
            if (found.isEmpty()) {
                throw new SweepscopeException((Glob.isPattern(key) ? "No entry matches " : "There is no entry ") + key
                        + " in "
                        + Words.list(files.stream().map(ParsedFile::path).toList()) + "." + hint(key));
            }
            chosen.addAll(found);
        }
        return keys.isEmpty() ? new LinkedHashSet<>(loaded()) : chosen;
    }

    private String hint(String key) {
        return files.stream()
                .flatMap(file -> file.problem().stream())
                .findFirst()
                .map(broken -> " " + broken.getMessage())
                .orElseGet(() -> Words.didYouMean(key, loaded.keySet(), key.length() / 3));
    }
}
