package org.sweepscope.model.edit.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.RecipeReference;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlNode;

/** Makes, duplicates, renames and deletes recipes, masters and scripts in the draft. Paths start at the workspace. */
public final class RecipeFiles {
    private record Renaming(String from, String to) {}

    private RecipeFiles() {}

    /** Why a new file cannot have this path, if it cannot. */
    public static Optional<String> problem(Editor editor, String path) {
        return DraftPaths.problem(editor, path);
    }

    public static Editor create(Editor editor, String path, String text) {
        DraftPaths.requireFree(editor, path);
        return editor.create(new Source(path, text));
    }

    /** The YAML files in the folder of {@code path}, from which a new file there can start by {@link #duplicate}. */
    public static List<String> siblings(Workspace workspace, String path) {
        return Layout.yamlIn(workspace.tree(), SlashPaths.folder(path).replaceFirst("/$", ""));
    }

    /** No row uses the copy yet. A {@code name} in it that repeats the file's follows. */
    public static Editor duplicate(Editor editor, String file, String to) {
        DraftPaths.requireFree(editor, file, to);
        return named(editor.create(Source.decode(to, editor.source(file).bytes())), file, to);
    }

    /** The rows of these entries that name the file go over to the copy. */
    public static Editor duplicateFor(Editor editor, List<String> keys, String file, String to) {
        return RecipeReferences.follow(
                editor, duplicate(editor, file, to), file, to, entry -> keys.contains(entry.key()));
    }

    /** The rows that name the file follow, with their selectors, as does a {@code name} in it that repeats the file's. */
    public static Editor move(Editor editor, String file, String to) {
        if (editor.source(file).file().equals(to)) {
            return editor;
        }
        DraftPaths.requireFree(editor, file, to);
        DraftPaths.requireNoLink(editor, file);
        Editor moved = SetupScripts.follow(
                RecipeReferences.follow(editor, editor.move(file, to), file, to, entry -> true), file, to);
        if (moved.workspace().entries().size() < editor.workspace().entries().size()) {
            throw new SweepscopeException(to + " would not be read as a master file, so the entries of " + file
                    + " would be lost. Keep its folder, and a name that ends in master.yaml.");
        }
        return withMaster(named(moved, file, to), file);
    }

    /**
     * As {@link #move}, with paths as a user types them. {@code old} may be the end of the path of one of the entries' recipes,
     * or its reference; {@code name} may be a bare file name, or be spelled as a reference.
     */
    public static Editor moveRecipeOf(Editor editor, List<String> keys, String old, String name) {
        Renaming meant = typed(editor, keys, old, name);
        return move(editor, meant.from(), meant.to());
    }

    /** As {@link #moveRecipeOf}, but only these entries go over to the new file. The old one stays for the others. */
    public static Editor copyRecipeOf(Editor editor, List<String> keys, String old, String name) {
        Renaming meant = typed(editor, keys, old, name);
        return duplicateFor(editor, keys, meant.from(), meant.to());
    }

    private static Renaming typed(Editor editor, List<String> keys, String old, String name) {
        if (old.contains(":") || name.contains(":")) {
            throw new SweepscopeException(
                    "A file is renamed with all its variants. Leave the ':' and what follows it out of "
                            + (old.contains(":") ? old : name) + ".");
        }
        Workspace workspace = editor.workspace();
        List<RecipeReference> own = RecipeReferences.of(
                        workspace, keys.stream().map(workspace::requireEntry).toList())
                .map(RecipeReferences.Use::reference)
                .toList();
        List<RecipeReference> meant = own.stream()
                .filter(one -> one.written().equals(old) || ("/" + one.path()).endsWith("/" + old))
                .toList();
        List<String> files = workspace.tree().isFile(old)
                ? List.of(old)
                : meant.stream().map(RecipeReference::path).distinct().toList();
        if (files.size() > 1) {
            throw new SweepscopeException(old + " may mean " + Words.list(files) + ". Give the whole path.");
        }
        if (files.isEmpty() || !workspace.tree().isFile(files.get(0))) {
            List<String> names = own.stream()
                    .map(one -> SlashPaths.name(one.path()))
                    .filter(one -> !one.equals(SlashPaths.name(old)))
                    .toList();
            throw new SweepscopeException(old + " is no file of the workspace, and no local recipe of "
                    + Words.list(keys) + "." + Words.didYouMean(SlashPaths.name(old), names, 4));
        }
        String file = files.get(0);
        if (workspace.masters().stream().anyMatch(master -> master.path().equals(file))) {
            throw new SweepscopeException(file + " is a master file, not a recipe.");
        }
        if (!name.contains("/")) {
            return new Renaming(file, SlashPaths.folder(file) + name);
        }
        return new Renaming(
                file,
                meant.stream()
                        .findFirst()
                        .filter(one -> !name.startsWith(workspace.layout().project() + "benchmarks/"))
                        .flatMap(one -> RecipeReferences.respelled(name, one.written(), one.path()))
                        .orElse(name));
    }

    /** Rows that use the file are left without it; {@link #stillUsed} says which. */
    public static Editor delete(Editor editor, String file) {
        DraftPaths.requireNoLink(editor, file);
        return withMaster(editor.delete(file), file);
    }

    /** The rows of active entries that name the file as their recipe or eval recipe, or whose recipe runs it as its setup script. */
    public static List<Row> usedBy(Workspace workspace, String file) {
        return RecipeReferences.of(workspace, workspace.entries())
                .filter(use -> use.reference().path().equals(file) || SetupScripts.runs(workspace, use.row(), file))
                .map(RecipeReferences.Use::row)
                .distinct()
                .toList();
    }

    /** A sentence on the rows that a deletion leaves without their recipe. */
    public static Optional<String> stillUsed(Workspace workspace, String file) {
        Map<String, List<Integer>> rows = usedBy(workspace, file).stream()
                .collect(Collectors.groupingBy(
                        row -> row.entry().key(),
                        LinkedHashMap::new,
                        Collectors.mapping(row -> row.index() + 1, Collectors.toList())));
        List<String> users = rows.entrySet().stream()
                .map(of -> Words.named("row", of.getValue()) + " of " + of.getKey())
                .toList();
        return users.isEmpty()
                ? Optional.empty()
                : Optional.of(SlashPaths.name(file) + " is still used by " + String.join("; ", users) + ".");
    }

    private static Editor withMaster(Editor editor, String file) {
        if (editor.workspace().masters().stream().map(ParsedFile::path).noneMatch(Layout::isNamedMaster)) {
            throw new SweepscopeException(file + " is the last master file. Without one, the folder is no workspace.");
        }
        return editor;
    }

    /** Job folders and logs go by the recipe's name, which stands at its root or in its base and overrides. */
    private static Editor named(Editor editor, String from, String file) {
        YamlNode root = editor.workspace().file(file).orElseThrow().root();
        return editor.rewrite(RecipeReferences.replaced(
                editor.source(file),
                RecipeReferences.values(root, "name")
                        .flatMap(name -> renamed(name, DraftPaths.stem(from), DraftPaths.stem(file)))
                        .toList()));
    }

    /** The names in disagg-tp8-variants.yaml usually say only disagg-tp8. */
    private static Stream<RecipeReferences.Replacement> renamed(YamlNode name, String from, String to) {
        UnaryOperator<String> part = stem -> name.text().contains(from) ? stem : stem.replaceFirst("-variants$", "");
        Pattern old = Pattern.compile("(?<![a-zA-Z0-9])" + Pattern.quote(part.apply(from)) + "(?![a-zA-Z0-9])");
        return RecipeReferences.matches(name, old, part.apply(to));
    }
}
