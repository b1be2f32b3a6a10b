package org.sweepscope.model.edit.files;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.RecipeReference;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Makes the rows that name a recipe follow it. Only the path's characters change, so quotes and anchors stay. */
final class RecipeReferences {
    record Use(Row row, boolean eval, RecipeReference reference) {}

    record Replacement(String file, int start, int end, String text) {}

    private RecipeReferences() {}

    static Stream<Use> of(Workspace workspace, List<Entry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.rows().stream())
                .flatMap(row -> Stream.of(false, true)
                        .flatMap(eval ->
                                workspace.reference(row, eval).stream().map(found -> new Use(row, eval, found))));
    }

    /** Retired entries count, since they may be brought back. */
    static Stream<Use> all(Workspace workspace) {
        return Stream.concat(of(workspace, workspace.entries()), of(workspace, workspace.retiredEntries()));
    }

    /** {@code moved} is {@code before} with the file under its new name. Only the rows of {@code entries} follow. */
    static Editor follow(Editor before, Editor moved, String from, String to, Predicate<Entry> entries) {
        for (ParsedFile master : before.workspace().masters()) {
            if (master.source().text().contains(SlashPaths.name(from))) {
                before.readable(master.path());
            }
        }
        List<Use> uses = all(before.workspace()).toList();
        Predicate<Use> follows = use ->
                use.reference().path().equals(from) && entries.test(use.row().entry());
        Map<String, List<Replacement>> byFile = uses.stream()
                .filter(follows)
                .flatMap(
                        use -> replacements(use, written(use, before.workspace().layout(), to)))
                .collect(Collectors.groupingBy(Replacement::file));
        if (byFile.isEmpty()) {
            return moved;
        }
        Editor next = moved;
        for (Map.Entry<String, List<Replacement>> master : byFile.entrySet()) {
            next = next.rewrite(replaced(before.source(master.getKey()), master.getValue()));
        }
        // An anchor may serve rows of other folders, and a launcher may copy only some folders.
        List<Use> now = all(next.workspace()).toList();
        for (int i = 0; i < uses.size(); i++) {
            String path =
                    follows.test(uses.get(i)) ? to : uses.get(i).reference().path();
            if (i >= now.size() || !now.get(i).reference().path().equals(path)) {
                throw cannotFollow(uses.get(i), to, "it would no longer lead to the same recipe");
            }
        }
        return next;
    }

    private static String written(Use use, Layout layout, String to) {
        RecipeReference old = use.reference();
        String recipes = layout.recipes(true) + "/";
        return respelled(to, old.path(), old.written())
                .or(() -> Optional.of(to)
                        .filter(path -> old.setting() && path.startsWith(recipes))
                        .map(path -> "recipes/" + path.substring(recipes.length())))
                .orElseThrow(() -> cannotFollow(use, to, "the row's recipes are not looked for there"));
    }

    /** Does to the start of {@code path} what turns {@code example} into {@code spelled}, if it starts alike. */
    static Optional<String> respelled(String path, String example, String spelled) {
        String from = "/" + example;
        String to = "/" + spelled;
        while (!to.isEmpty() && from.endsWith(to.substring(to.lastIndexOf('/')))) {
            from = from.substring(0, from.lastIndexOf('/'));
            to = to.substring(0, to.lastIndexOf('/'));
        }
        return ("/" + path).startsWith(from + "/")
                ? Optional.of((to + ("/" + path).substring(from.length())).substring(1))
                : Optional.empty();
    }

    /** Each text that a recipe file gives a top-level setting: at its root, in its base, or in its overrides. */
    static Stream<YamlNode> values(YamlNode root, String key) {
        Stream<YamlNode> blocks = root.fields().stream()
                .filter(block -> block.name().matches("base|(zip_)?override_.*"))
                .map(YamlMap.Field::value);
        return Stream.concat(Stream.of(root), blocks)
                .map(block -> block.get(key))
                .flatMap(value -> Stream.concat(Stream.of(value), value.items().stream()))
                .filter(value -> !value.text().isEmpty());
    }

    /** Several workers of a row may carry the setting. */
    private static Stream<Replacement> replacements(Use use, String written) {
        String old = Pattern.quote(use.reference().written()) + "(?![\\w./+-])";
        if (!use.reference().setting()) {
            YamlNode field = use.row().get(use.eval() ? MasterField.EVAL_SRT_RECIPE : MasterField.SRT_RECIPE);
            return matches(field, Pattern.compile("(?<![\\w./+-])" + old), written);
        }
        Pattern setting = Pattern.compile("(?<=CONFIG_FILE=)" + old);
        return use.row().workers().stream()
                .flatMap(worker -> worker.node().get("additional-settings").items().stream())
                .flatMap(item -> matches(item, setting, written));
    }

    static Stream<Replacement> matches(YamlNode scalar, Pattern old, String text) {
        int start = scalar.span().start();
        return old.matcher(scalar.span().text())
                .results()
                .map(found -> new Replacement(
                        scalar.span().source().file(), start + found.start(), start + found.end(), text));
    }

    /** Aliases give the same place more than once. */
    static Source replaced(Source source, List<Replacement> replacements) {
        StringBuilder text = new StringBuilder(source.text());
        replacements.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Replacement::start).reversed())
                .forEach(one -> text.replace(one.start(), one.end(), one.text()));
        return source.withText(text.toString());
    }

    private static SweepscopeException cannotFollow(Use use, String to, String why) {
        return new YamlException(
                use.reference().span(), "This reference cannot follow a move to " + to + ": " + why + ".");
    }
}
