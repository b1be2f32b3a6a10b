package org.sweepscope.model.review;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.SrtSlurmPin;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.SrtSlurmClone;
import org.sweepscope.model.workspace.SrtSlurmRevisions;
import org.sweepscope.model.workspace.Workspace;

/** A clone of srt-slurm, read at the ref that each row's launcher pins. Where that fails, its work tree stands in. */
@Internal
public final class PinnedClone implements SrtSlurmRevisions {
    private static final String SETTING = "srt-slurm";

    /** What was looked up for one state of the workspace. The next state looks again, and so sees a fetch. */
    private record Lookups(Workspace workspace, LaunchScripts scripts, Map<String, Optional<GitTree>> trees) {}

    private final DiskTree disk;
    private final String prefix;
    private final @Nullable GitObjects objects;
    private @Nullable Lookups lookups;

    private PinnedClone(Path workspace, Path folder) {
        disk = new DiskTree(folder);
        prefix = SrtSlurmClone.prefix(new DiskTree(workspace), disk);
        objects = GitRepository.around(folder)
                .map(GitObjects::new)
                .filter(git -> git.prefix().isEmpty())
                .orElse(null);
        if (!holdsSrtSlurm(disk)
                && tree(Constants.HEAD).filter(PinnedClone::holdsSrtSlurm).isEmpty()) {
            throw new SweepscopeException(folder + " is not a clone of srt-slurm: it has no recipes folder.");
        }
    }

    /** The workspace in {@code folder}, with the recipes of the clone if one is given. That needs no checkout. */
    public static Workspace lend(@Nullable Path clone, Workspace workspace, Path folder) {
        return clone == null ? workspace : workspace.borrowingFrom(new PinnedClone(folder, clone));
    }

    /** Makes the folder the window's clone, or says why it is none. Null forgets the clone. */
    public static void remember(Settings settings, @Nullable Path folder) {
        settings.put(
                SETTING,
                folder == null
                        ? ""
                        : new PinnedClone(folder, folder).disk.root().toString());
    }

    public static Optional<Path> remembered(Settings settings) {
        return settings.get(SETTING, String.class)
                .filter(path -> !path.isEmpty())
                .map(Path::of);
    }

    private static boolean holdsSrtSlurm(FileTree tree) {
        return tree.isFolder("recipes") || tree.isFolder("src/srtctl");
    }

    @Override
    public SrtSlurmClone launchedBy(Workspace workspace, Row row) {
        Lookups known = lookups(workspace);
        SrtSlurmPin pin = SrtSlurmPin.of(known.scripts().launchers(), row).orElse(null);
        if (pin == null) {
            return new SrtSlurmClone(prefix, disk, "the ref that the launcher pins cannot be read");
        }
        String name = pin.ref();
        String pinned = "the launcher pins " + name + (pin.holdsUpstream() ? "" : " of " + pin.repository());
        return known.trees()
                .computeIfAbsent(name, this::tree)
                .map(tree -> new SrtSlurmClone(
                        "srt-slurm@" + name + "/", tree, pin.holdsUpstream() ? "" : pinned + ", which is a fork"))
                .orElseGet(() -> new SrtSlurmClone(prefix, disk, pinned + ", which the clone lacks"));
    }

    private synchronized Lookups lookups(Workspace workspace) {
        if (lookups == null || !lookups.workspace().equals(workspace)) {
            lookups = new Lookups(workspace, new LaunchScripts(workspace), new ConcurrentHashMap<>());
        }
        return lookups;
    }

    /** The remote's branch comes first, as the launcher clones afresh and the local one may lag or hold own work. */
    private Optional<GitTree> tree(String name) {
        GitObjects git = objects;
        return git == null || !Repository.isValidRefName(Constants.R_HEADS + name)
                ? Optional.empty()
                : git.find(Constants.R_REMOTES + "origin/" + name + "^{commit}")
                        .or(() -> git.find(name + "^{commit}"))
                        .map(git::tree);
    }
}
