package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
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
        for (Draft.Change change : editor.draft().changes()) {
            String file = prefix + behindLinks(editor.folder(), change.file());
            String from = QuotedString.GIT_PATH.quote("a/" + file);
            String to = QuotedString.GIT_PATH.quote("b/" + file);
            String end = file.contains(" ") ? "\t" : "";
            patch.append("diff --git ")
                    .append(from)
                    .append(' ')
                    .append(to)
                    .append('\n')
                    .append(change.created() ? "new file mode 100644\n" : "")
                    // Git compares bytes, so each byte stands as one character here, whatever the file's encoding.
                    .append(TextDiff.unified(
                            change.created() ? "/dev/null" : from + end,
                            new String(change.before().bytes(), ISO_8859_1),
                            to + end,
                            new String(change.after().bytes(), ISO_8859_1)));
        }
        return patch.toString().getBytes(ISO_8859_1);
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
