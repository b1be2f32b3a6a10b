package org.sweepscope.model.edit.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Makes, duplicates, renames and deletes recipes, masters and scripts in the draft. Paths start at the workspace. */
public final class RecipeFiles {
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
        return Layout.yamlIn(workspace.tree(), path.substring(0, Math.max(0, path.lastIndexOf('/'))));
    }

    /** No row uses the copy yet. A {@code name} in it that repeats the file's follows. */
    public static Editor duplicate(Editor editor, String file, String to) {
        DraftPaths.requireFree(editor, file, to);
        return named(editor.create(Source.decode(to, editor.source(file).bytes())), file, to);
    }

    /** The rows that name the file follow, with their selectors, as does a {@code name} in it that repeats the file's. */
    public static Editor move(Editor editor, String file, String to) {
        if (editor.source(file).file().equals(to)) {
            return editor;
        }
        DraftPaths.requireFree(editor, file, to);
        DraftPaths.requireNoLink(editor, file);
        return withMaster(named(RecipeReferences.follow(editor, editor.move(file, to), file, to), file, to), file);
    }

    /** Rows that use the file are left without it; {@link #stillUsed} says which. */
    public static Editor delete(Editor editor, String file) {
        DraftPaths.requireNoLink(editor, file);
        return withMaster(editor.delete(file), file);
    }

    /** The rows of active entries that name the file as their recipe or eval recipe, whether or not it exists. */
    public static List<Row> usedBy(Workspace workspace, String file) {
        return RecipeReferences.of(workspace, workspace.entries())
                .filter(use -> use.reference().path().equals(file))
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
                .map(of -> (of.getValue().size() == 1 ? "row " : "rows ") + Words.list(of.getValue()) + " of "
                        + of.getKey())
                .toList();
        return users.isEmpty()
                ? Optional.empty()
                : Optional.of(DraftPaths.name(file) + " is still used by " + String.join("; ", users) + ".");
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
        String stem = DraftPaths.stem(file);
        Pattern old = Pattern.compile("(?<![a-zA-Z0-9])" + Pattern.quote(DraftPaths.stem(from)) + "(?![a-zA-Z0-9])");
        Stream<YamlNode> blocks = root.fields().stream()
                .filter(block -> block.name().matches("base|(zip_)?override_.*"))
                .map(YamlMap.Field::value);
        return editor.rewrite(RecipeReferences.replaced(
                editor.source(file),
                Stream.concat(Stream.of(root), blocks)
                        .map(block -> block.get("name"))
                        .flatMap(name -> Stream.concat(Stream.of(name), name.items().stream()))
                        .filter(name -> !name.text().isEmpty())
                        .flatMap(name -> RecipeReferences.matches(name, old, stem))
                        .toList()));
    }
}
