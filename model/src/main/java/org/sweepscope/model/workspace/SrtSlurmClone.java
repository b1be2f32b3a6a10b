package org.sweepscope.model.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.sweepscope.model.core.SweepscopeException;

/**
 * A clone of srt-slurm, for recipes that the checkout lacks.
 *
 * @param prefix leads from the workspace to the clone, so that its files are named like all others
 */
public record SrtSlurmClone(String prefix, FileTree tree) {
    public static SrtSlurmClone beside(DiskTree workspace, Path folder) {
        DiskTree clone = new DiskTree(folder);
        if (!clone.isFolder("recipes")) {
            throw new SweepscopeException(folder + " is not a clone of srt-slurm: it has no recipes folder.");
        }
        boolean sameDrive =
                Objects.equals(workspace.root().getRoot(), clone.root().getRoot());
        Path path = sameDrive ? workspace.root().relativize(clone.root()) : clone.root();
        return new SrtSlurmClone(
                path.toString().isEmpty() ? "" : path.toString().replace(File.separatorChar, '/') + "/", clone);
    }
}
