package org.sweepscope.model.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.sweepscope.model.core.SweepscopeException;

/**
 * A clone of srt-slurm, for recipes that the checkout lacks.
 *
 * @param prefix leads from the workspace to the clone, so that its files are named like all others
 * @param doubt why these may not be the files that are launched; empty when they are
 */
public record SrtSlurmClone(String prefix, FileTree tree, String doubt) {
    public static final String ANY_REVISION = "it may be at another revision";

    public SrtSlurmClone(String prefix, FileTree tree) {
        this(prefix, tree, ANY_REVISION);
    }

    public static SrtSlurmClone beside(DiskTree workspace, Path folder) {
        DiskTree clone = new DiskTree(folder);
        if (!clone.isFolder("recipes")) {
            throw new SweepscopeException(folder + " is not a clone of srt-slurm: it has no recipes folder.");
        }
        return new SrtSlurmClone(prefix(workspace, clone), clone);
    }

    public static String prefix(DiskTree workspace, DiskTree clone) {
        boolean sameDrive =
                Objects.equals(workspace.root().getRoot(), clone.root().getRoot());
        Path path = sameDrive ? workspace.root().relativize(clone.root()) : clone.root();
        return path.toString().isEmpty() ? "" : path.toString().replace(File.separatorChar, '/') + "/";
    }
}
