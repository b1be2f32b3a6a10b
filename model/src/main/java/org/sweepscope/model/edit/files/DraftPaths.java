package org.sweepscope.model.edit.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Workspace;

/** Which paths a draft may make, and which it may take away. */
final class DraftPaths {
    /** References are words of a shell command, with a selector after a colon. The side files of a save need room too. */
    private static final Pattern PART = Pattern.compile("\\.github|\\w[\\w.+-]{0,199}");

    private DraftPaths() {}

    static String stem(String path) {
        return SlashPaths.name(path).replaceFirst("\\.[^.]*$", "");
    }

    static Optional<String> problem(Editor editor, String path) {
        if (path.isBlank() || path.endsWith("/")) {
            return Optional.of("The file needs a name.");
        }
        if (path.startsWith("/") || ("/" + path + "/").contains("/../")) {
            return Optional.of(path + " must be a path inside the workspace, from its root and without '..'.");
        }
        FileTree tree = editor.workspace().tree();
        String reached = "";
        for (String part : path.split("/", -1)) {
            reached += (reached.isEmpty() ? "" : "/") + part;
            if (!PART.matcher(part).matches()) {
                return Optional.of(
                        "'" + part
                                + "' cannot be part of a path. Use up to 200 letters, digits and . _ + -, and start with a letter or digit.");
            }
            if (Files.isSymbolicLink(editor.folder().resolve(reached))) {
                return Optional.of(reached + " is a link. Name the place that it leads to.");
            }
            if (reached.equals(path) ? tree.isFile(path) || tree.isFolder(path) : isFile(editor, reached)) {
                return Optional.of(reached + (reached.equals(path) ? " exists already." : " is a file, not a folder."));
            }
        }
        return Optional.empty();
    }

    /** A file that the draft deletes is on disk until the save is done, so no folder can take its name. */
    private static boolean isFile(Editor editor, String path) {
        return editor.workspace().tree().isFile(path)
                || editor.draft().change(path).isPresent();
    }

    static void requireFree(Editor editor, String path) {
        problem(editor, path).ifPresent(problem -> {
            throw new SweepscopeException(problem);
        });
    }

    /** For a file that continues {@code from}. */
    static void requireFree(Editor editor, String from, String path) {
        requireFree(editor, path);
        if (Layout.isYaml(from) && !Layout.isYaml(path)) {
            throw new SweepscopeException(path + " must end in .yaml or .yml.");
        }
    }

    /** A draft holds texts, so it can neither bring a link back nor make one follow its file. */
    static void requireNoLink(Editor editor, String file) {
        Path place = real(editor, file);
        if (!place.equals(editor.folder().resolve(file))) {
            throw new SweepscopeException(file + " is a link to " + place + ". Links are neither renamed nor deleted.");
        }
        Workspace workspace = editor.workspace();
        Stream.concat(
                        RecipeReferences.all(workspace)
                                .map(use -> use.reference().path()),
                        RecipeFiles.siblings(workspace, file).stream())
                .distinct()
                .filter(other -> !other.equals(file) && real(editor, other).equals(place))
                .findFirst()
                .ifPresent(link -> {
                    throw new SweepscopeException(link + " is a link to " + file + ", and would lead nowhere.");
                });
    }

    private static Path real(Editor editor, String file) {
        try {
            return editor.folder().resolve(file).toRealPath();
        } catch (IOException onlyInTheDraft) {
            return editor.folder().resolve(file);
        } catch (InvalidPathException e) {
            return editor.folder();
        }
    }
}
