package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.util.QuotedString;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.review.WorkTree;

/** A draft as a patch for {@code git apply}. Its paths start at the root of the repository, as git's own do. */
public final class Patch {
    private Patch() {}

    public static byte[] of(Editor editor) {
        String prefix = WorkTree.around(editor.folder()).map(WorkTree::prefix).orElse("");
        StringBuilder patch = new StringBuilder();
        for (Draft.Change change : editor.draft().listed()) {
            String old = prefix + behindLinks(editor.folder(), change.before().file());
            String file = prefix + behindLinks(editor.folder(), change.after().file());
            patch.append("diff --git %s %s\n".formatted(quoted("a/" + old), quoted("b/" + file)));
            if (change.created()) {
                patch.append("new file mode 100644\n");
            } else if (change.deleted()) {
                boolean executable = editor.folder()
                                .getFileSystem()
                                .supportedFileAttributeViews()
                                .contains("posix")
                        && Files.isExecutable(editor.folder().resolve(change.file()));
                patch.append(executable ? "deleted file mode 100755\n" : "deleted file mode 100644\n");
            } else if (change.movedFrom() != null) {
                patch.append("rename from %s\nrename to %s\n".formatted(quoted(old), quoted(file)));
            }
            // Git compares bytes, so each byte stands as one character here, whatever the file's encoding.
            patch.append(TextDiff.unified(
                    change.created() ? "/dev/null" : heading("a/" + old),
                    new String(change.before().bytes(), ISO_8859_1),
                    change.deleted() ? "/dev/null" : heading("b/" + file),
                    new String(change.after().bytes(), ISO_8859_1)));
        }
        return patch.toString().getBytes(ISO_8859_1);
    }

    private static String quoted(String path) {
        return QuotedString.GIT_PATH.quote(path);
    }

    private static String heading(String path) {
        return quoted(path) + (path.contains(" ") ? "\t" : "");
    }

    public static void write(Editor editor, Path file) {
        if (editor.draft().isEmpty()) {
            throw new SweepscopeException("The draft has no changes, so there is no patch to write.");
        }
        AtomicFiles.save(file, of(editor));
    }

    /** Git patches no file through a link. */
    private static String behindLinks(Path root, String file) {
        try {
            return root.relativize(root.resolve(file).toRealPath()).toString().replace(File.separatorChar, '/');
        } catch (IOException notThereYet) {
            return file;
        }
    }
}
