package org.sweepscope.model.review;

import java.io.File;
import java.nio.file.Files;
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
}
