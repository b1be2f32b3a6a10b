package org.sweepscope.views.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.export.SharedFigure;

/** What the window does with dropped files: a checkout or a view is opened, and anything else is imported. */
final class Drops {
    private Drops() {}

    /** Looks at the files, which may be slow, and gives what is then to be done on the JavaFX thread. */
    static Runnable action(List<Path> paths, Workbench workbench) {
        if (paths.size() == 1 && SharedFigure.isView(paths.get(0))) {
            return () -> {
                workbench.screen.set(Screen.EXPLORE);
                workbench.explore.export().openView(paths.get(0));
            };
        }
        Optional<Path> checkout = paths.stream().filter(Workspace::exists).findFirst();
        return () -> checkout.ifPresentOrElse(workbench.data::openWorkspace, () -> workbench.runs.importPaths(paths));
    }
}
