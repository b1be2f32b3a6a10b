package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.RecentValues;
import org.sweepscope.model.review.GitCommit;
import org.sweepscope.model.review.GitObjects;
import org.sweepscope.model.review.GitTree;
import org.sweepscope.model.workspace.Layout;

/** What each commit has, and what it did. A commit never changes, so nothing here goes stale. */
final class PastConfigs {
    private static final int KEPT_ENTRIES = 400;

    /** What a commit did to its first parent: the keys whose text differs, the files that do, and its new changelog entries. */
    record Footprint(Set<String> keys, Set<String> paths, List<ChangelogNote> notes) {
        static final Footprint NONE = new Footprint(Set.of(), Set.of(), List.of());

        List<ChangelogNote> notesOn(String key) {
            return notes.stream().filter(note -> note.names(key)).toList();
        }

        /** Whether landing the commit started a run of the entry. */
        boolean measures(String key) {
            return notesOn(key).stream().anyMatch(ChangelogNote::measures);
        }
    }

    private final GitObjects git;
    private final PastMasters masters = new PastMasters();
    private final Map<String, PastMasters.State> states = new ConcurrentHashMap<>();
    private final Map<String, Footprint> footprints = new ConcurrentHashMap<>();
    private final RecentValues<List<String>, Optional<PastEntry>> entries =
            new RecentValues<>(KEPT_ENTRIES, entry -> 1);

    PastConfigs(GitObjects git) {
        this.git = git;
    }

    GitObjects git() {
        return git;
    }

    Optional<GitCommit> parent(GitCommit commit) {
        return Optional.ofNullable(commit.parent()).map(git::commit);
    }

    /** The commit and its first parents, oldest first. */
    List<GitCommit> line(GitCommit tip) {
        List<GitCommit> line = new ArrayList<>();
        for (Optional<GitCommit> next = Optional.of(tip); next.isPresent(); next = parent(next.get())) {
            line.add(next.get());
        }
        Collections.reverse(line);
        return line;
    }

    PastMasters.State masters(GitCommit commit) {
        return states.computeIfAbsent(commit.id(), unread -> masters.at(git.tree(commit)));
    }

    Optional<PastEntry> entry(GitCommit commit, String key) {
        return entries.get(
                List.of(commit.id(), key),
                unread -> Optional.ofNullable(masters(commit).byKey().get(key))
                        .flatMap(part -> PastEntry.of(git.tree(commit), part, key)));
    }

    String changelog(GitCommit commit) {
        GitTree tree = git.tree(commit);
        return new String(tree.read(Layout.detect(tree).changelog()).orElse(new byte[0]), StandardCharsets.UTF_8);
    }

    Footprint footprint(GitCommit commit) {
        return parent(commit)
                .map(parent -> footprints.computeIfAbsent(commit.id(), unread -> compare(parent, commit)))
                .orElse(Footprint.NONE);
    }

    private Footprint compare(GitCommit parent, GitCommit commit) {
        GitTree before = git.tree(parent);
        GitTree after = git.tree(commit);
        Set<String> paths = after.differences(before);
        Map<String, MasterPart> is = masters(commit).byKey();
        Map<String, MasterPart> was = masters(parent).byKey();
        return new Footprint(
                Stream.concat(was.keySet().stream(), is.keySet().stream())
                        .filter(key -> !Objects.equals(was.get(key), is.get(key)))
                        .collect(Collectors.toSet()),
                paths,
                ChangelogNote.added(before, after, paths));
    }
}
