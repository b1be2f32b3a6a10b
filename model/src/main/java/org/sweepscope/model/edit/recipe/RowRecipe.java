package org.sweepscope.model.edit.recipe;

import java.util.List;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** Renames or duplicates the file of a row's recipe within its folder. A name without an ending gets the old one. */
@Internal
public final class RowRecipe {
    private RowRecipe() {}

    /** The file's name, without its folder. */
    public static String name(Workspace workspace, Row row) {
        return SlashPaths.name(link(workspace, row).file().path());
    }

    /** Every row that names the file follows. */
    public static Editor rename(Editor editor, RowId id, String name) {
        String file = link(editor.workspace(), editor.row(id)).file().path();
        return RecipeFiles.move(editor, file, beside(file, name));
    }

    /** The row runs the copy, and other rows the original. */
    public static Editor duplicate(Editor editor, RowId id, String name) {
        RecipeLink.Resolved link = link(editor.workspace(), editor.row(id));
        String copy = beside(link.file().path(), name);
        return VariantCopy.link(
                RecipeFiles.duplicate(editor, link.file().path(), copy), id, false, copy, link.selector());
    }

    /** All rows of the row's entry that run the file go over to one copy of it. */
    public static Editor duplicateForEntry(Editor editor, RowId id, String name) {
        String file = link(editor.workspace(), editor.row(id)).file().path();
        return RecipeFiles.duplicateFor(editor, List.of(id.key()), file, beside(file, name));
    }

    /** Appends a copy of the row to its group, which runs a copy of the file. */
    public static Editor cloneWithRecipe(Editor editor, RowId id, String name) {
        Editor cloned = Entries.cloneRow(editor, id);
        List<Row> group = cloned.workspace().requireEntry(id.key()).rows().stream()
                .filter(row -> row.id().path().parent().equals(id.path().parent()))
                .toList();
        return duplicate(cloned, group.get(group.size() - 1).id(), name);
    }

    private static RecipeLink.Resolved link(Workspace workspace, Row row) {
        if (workspace.recipe(row) instanceof RecipeLink.Resolved link && !link.borrowed()) {
            return link;
        }
        throw new SweepscopeException("Row " + (row.index() + 1) + " has no recipe file in this workspace.");
    }

    private static String beside(String file, String typed) {
        String name = typed.strip();
        if (name.isEmpty() || name.contains("/")) {
            throw new SweepscopeException("Give a file name without a folder, not '" + name + "'.");
        }
        return SlashPaths.folder(file)
                + name
                + (name.matches(".*\\.ya?ml") ? "" : file.substring(file.lastIndexOf('.')));
    }
}
