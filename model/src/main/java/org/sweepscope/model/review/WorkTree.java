package org.sweepscope.model.review;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.sweepscope.model.workspace.DiskTree;

/**
 * The git work tree that holds a workspace. Finding it needs no git library.
 *
 * @param prefix leads from its root to the workspace: empty, or ending in a slash
 */
public record WorkTree(Path root, String prefix) {
    public static Optional<WorkTree> around(Path workspace) {
        Path folder = new DiskTree(workspace).root();
        for (Path root = folder; root != null; root = root.getParent()) {
            if (Files.exists(root.resolve(".git"))) {
                String path = root.relativize(folder).toString().replace(File.separatorChar, '/');
                return Optional.of(new WorkTree(root, path.isEmpty() ? "" : path + "/"));
            }
        }
        return Optional.empty();
    }

    /** Where git keeps this work tree's HEAD. A linked work tree has a file that names the folder. */
    Optional<Path> gitFolder() {
        Path git = root.resolve(".git");
        try {
            return Optional.of(
                    Files.isDirectory(git)
                            ? git
                            : root.resolve(Files.readString(git)
                                    .replaceFirst("^gitdir:", "")
                                    .strip()));
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }
}
