package org.sweepscope.model.bind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/** The scripts of a checkout, each read once and as text. Paths are from the project root, which is what a job mounts. */
final class ProjectFiles {
    private final Workspace workspace;
    private final Map<String, Optional<String>> texts = new HashMap<>();
    private final Map<String, List<String>> folders = new HashMap<>();

    ProjectFiles(Workspace workspace) {
        this.workspace = workspace;
    }

    Optional<String> text(String path) {
        return texts.computeIfAbsent(
                path,
                unread -> has(path)
                        ? workspace
                                .tree()
                                .read(full(path))
                                .map(bytes -> Source.decode(full(path), bytes).text())
                        : Optional.empty());
    }

    boolean has(String path) {
        return !path.contains("..") && workspace.tree().isFile(full(path));
    }

    /** The files at any depth, by their paths from that folder. */
    List<String> under(String folder) {
        return folders.computeIfAbsent(
                folder,
                unlisted -> workspace.tree().files(full(folder)).stream()
                        .map(path -> path.substring(full(folder).length() + 1))
                        .toList());
    }

    String setupScripts() {
        return workspace
                .layout()
                .setupScripts()
                .substring(workspace.layout().project().length());
    }

    private String full(String path) {
        return workspace.layout().project() + path;
    }
}
