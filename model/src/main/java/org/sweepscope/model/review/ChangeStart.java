package org.sweepscope.model.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.Workspace;

/**
 * Where the user's change starts: at the base that they chose, or else where the work tree left the default branch.
 * Without git it starts at the files as they were opened. The repository is read only when it is asked for.
 */
@Internal
public final class ChangeStart {
    /** {@code commit} is empty for the files as they were opened. */
    private record Found(String title, String commit, Workspace workspace) {}

    private final Path folder;
    private final Workspace opened;
    private final @Nullable Base chosen;
    private @Nullable Found found;
    private @Nullable Map<String, List<String>> scripts;

    private ChangeStart(Path folder, Workspace opened, @Nullable Base chosen, @Nullable Found found) {
        this.folder = folder;
        this.opened = opened;
        this.chosen = chosen;
        this.found = found;
    }

    public static ChangeStart usual(Path folder, Workspace opened) {
        return new ChangeStart(folder, opened, null, null);
    }

    /** At the user's choice, or with null at the usual place. */
    public synchronized ChangeStart at(@Nullable Base base) {
        return new ChangeStart(folder, opened, base, found);
    }

    /** At one commit, whatever the user chose. */
    public synchronized ChangeStart at(String commit) {
        return commit.equals(now().commit())
                ? this
                : new ChangeStart(folder, opened, null, read(GitRepository.of(folder), commit, commit));
    }

    /** The usual place as it is now, since a commit, merge or fetch may have moved it. */
    public synchronized ChangeStart refreshed() {
        return found == null || chosen != null ? this : new ChangeStart(folder, opened, null, find());
    }

    /** "main (1a2b3c4)", or "the files as they were opened". */
    public String title() {
        return now().title();
    }

    public boolean inGit() {
        return !now().commit().isEmpty();
    }

    public Workspace workspace() {
        return now().workspace();
    }

    /** The scripts that differ on disk, each with the entries whose own it is. They are read once, as no form edits them. */
    public synchronized Map<String, List<String>> changedScripts(Workspace head) {
        if (scripts == null) {
            Map<String, List<String>> changed = new TreeMap<>();
            if (inGit()) {
                ScriptChanges changes = new ScriptChanges(workspace(), head, new LaunchScripts(head));
                changes.common().forEach(common -> changed.put(common.edit().file(), new ArrayList<>()));
                head.rows()
                        .forEach(row -> changes.of(row)
                                .forEach(edit -> changed.computeIfAbsent(edit.file(), unseen -> new ArrayList<>())
                                        .add(row.entry().key())));
            }
            scripts = changed;
        }
        return scripts;
    }

    private synchronized Found now() {
        if (chosen != null) {
            return new Found(chosen.title(), chosen.commit(), chosen.workspace());
        }
        if (found == null) {
            found = find();
        }
        return found;
    }

    private Found find() {
        Found asOpened = new Found("the files as they were opened", "", opened);
        try {
            // Loading the git library takes longer than most rules.
            if (!(opened.tree() instanceof DiskTree) || WorkTree.around(folder).isEmpty()) {
                return asOpened;
            }
            return GitRepository.around(folder)
                    .flatMap(git -> git.read(DefaultBranch::leftAt).map(fork -> read(git, fork.ref(), fork.commit())))
                    // A copy may merely lie under some repository, such as one of dotfiles.
                    .filter(start -> !start.workspace().masters().isEmpty())
                    .orElse(asOpened);
        } catch (SweepscopeException unreadable) {
            // Editing needs no repository. The title says what is compared instead.
            return new Found(asOpened.title() + " (git cannot be read)", "", opened);
        }
    }

    private Found read(GitRepository git, String ref, String commit) {
        Found known = Objects.requireNonNullElseGet(found, () -> new Found("", "", opened));
        return new Found(
                GitRepository.title(ref, commit),
                commit,
                known.commit().equals(commit) ? known.workspace() : opened.reload(GitTree.loaded(git, commit)));
    }
}
