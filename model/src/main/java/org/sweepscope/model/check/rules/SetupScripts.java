package org.sweepscope.model.check.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Workspace;

/** Where recipes' setup scripts are kept: among the recipes, or in the srt-slurm submodule. */
final class SetupScripts {
    private SetupScripts() {}

    static Optional<String> text(Workspace workspace, String name) {
        return find(workspace, name).flatMap(workspace.tree()::read).map(bytes -> new String(bytes, UTF_8));
    }

    static Optional<String> find(Workspace workspace, String name) {
        return Stream.of(workspace.layout().setupScripts(), submodule(workspace))
                .flatMap(folder -> Stream.of(folder + "/" + name, folder + "/patches/" + name))
                .filter(path -> !name.isEmpty()
                        && !name.contains("..")
                        && workspace.tree().isFile(path))
                .findFirst();
    }

    static boolean submoduleCheckedOut(Workspace workspace) {
        return workspace.tree().isFolder(submodule(workspace));
    }

    private static String submodule(Workspace workspace) {
        return workspace.layout().project() + "utils/srt-slurm/configs";
    }
}
