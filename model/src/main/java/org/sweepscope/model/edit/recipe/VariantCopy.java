package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeReference;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlCopy;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * A new variant that resolves like an existing one: an override block, one more item in each list of a zip block, or a
 * file beside a plain recipe. It is named after the row that it is for.
 */
record VariantCopy(Editor editor, String file, String variant) {
    private static final String WORD = "(?<![a-zA-Z0-9.])%s(?![a-zA-Z0-9])";

    /** What {@link #of} adds, for the user. */
    static String kind(Recipe original) {
        return original.variant().isEmpty()
                ? "a copy of " + original.title()
                : original.variant().endsWith("]")
                        ? "a new item in " + VariantUse.block(original.variant())
                        : "a copy of " + original.variant();
    }

    static VariantCopy of(Editor editor, Recipe original, Row row, List<Integer> concurrencies) {
        UnaryOperator<String> rename = name -> fitted(name, row, concurrencies);
        String file = original.file();
        ParsedFile parsed = editor.readable(file);
        String block = VariantUse.block(original.variant());
        VariantCopy copy;
        if (block.isEmpty()) {
            copy = file(editor, file, rename);
        } else if (original.variant().endsWith("]")) {
            copy = zipItem(editor, parsed, original.variant());
        } else {
            boolean base = block.equals("base");
            String name = free(
                    rename.apply(base ? "override_c1" : block),
                    "_",
                    taken -> parsed.root().get(taken).exists());
            copy = new VariantCopy(
                    base
                            ? editor.set(
                                    file,
                                    YamlPath.ROOT.key(name),
                                    Map.of("name", original.at("name").text() + name.substring("override".length())))
                            : editor.edit(file, document -> YamlCopy.section(document, block, name)),
                    file,
                    name);
        }
        return copy.withOwnName(original, rename);
    }

    /** A copy of the variant's whole file, for rows that select several of its variants. */
    static VariantCopy ofFile(Editor editor, Recipe original, Row row) {
        return original.variant().isEmpty()
                ? of(editor, original, row, List.of())
                : file(editor, original.file(), UnaryOperator.identity());
    }

    private static VariantCopy file(Editor editor, String file, UnaryOperator<String> rename) {
        String free = freePath(editor, file, rename);
        return new VariantCopy(
                editor.create(Source.decode(free, editor.readable(file).source().bytes())), free, "");
    }

    private static String freePath(Editor editor, String file, UnaryOperator<String> rename) {
        int slash = file.lastIndexOf('/') + 1;
        int dot = file.lastIndexOf('.');
        UnaryOperator<String> path = stem -> file.substring(0, slash) + stem + file.substring(dot);
        return path.apply(free(
                rename.apply(file.substring(slash, dot)),
                "-",
                stem -> editor.workspace().tree().isFile(path.apply(stem))));
    }

    /** The name that an override block or a plain file should have, if its own states a shape that the row no longer has. */
    static Optional<String> betterName(Recipe recipe, Row row) {
        String name = recipe.variant().isEmpty() ? recipe.title() : recipe.variant();
        String renamed = fitted(name, row, List.of());
        return name.endsWith("]") || renamed.replaceAll("\\D", "").equals(name.replaceAll("\\D", ""))
                ? Optional.empty()
                : Optional.of(fitted(name, row, row.concurrencies()));
    }

    /** Gives an override block or a plain file its {@link #betterName}. */
    static VariantCopy renamed(Editor editor, Recipe original, Row row) {
        UnaryOperator<String> rename = name -> fitted(name, row, row.concurrencies());
        if (original.variant().isEmpty()) {
            String to = freePath(editor, original.file(), rename);
            return new VariantCopy(RecipeFiles.move(editor, original.file(), to), to, "").withOwnName(original, rename);
        }
        ParsedFile file = editor.readable(original.file());
        String name = free(
                rename.apply(original.variant()),
                "_",
                taken -> file.root().get(taken).exists());
        Span key = VariantUse.find(file, original.variant()).orElseThrow().origin();
        return new VariantCopy(editor.rewrite(file.source().replace(key.start(), key.end(), name)), file.path(), name)
                .withOwnName(original, rename);
    }

    private static VariantCopy zipItem(Editor editor, ParsedFile file, String variant) {
        String block = VariantUse.block(variant);
        int size = VariantUse.select(file, block).size();
        List<YamlPath> axes = new ArrayList<>();
        collectAxes(file.root().get(block), YamlPath.ROOT.key(block), size, axes);
        YamlDocument document = file.document();
        // Lists of one item serve every variant, so where all are such, one longer list is enough.
        for (YamlPath axis : size == 1 ? axes.subList(axes.size() - 1, axes.size()) : axes) {
            if (axis.find(document.root()).items().size() == size) {
                document = YamlCopy.item(
                                document, axis.index(VariantUse.index(variant).orElseThrow()))
                        .document();
            }
        }
        return new VariantCopy(editor.rewrite(document.source()), file.path(), block + "[" + size + "]");
    }

    /** Adds a zip block whose variants resolve like these of one other block, in their order. Its variant is the block's name. */
    static VariantCopy zipBlock(Editor editor, List<Recipe> originals, Row row) {
        ParsedFile file = editor.readable(originals.get(0).file());
        String block = VariantUse.block(originals.get(0).variant());
        String name = free(
                fitted(block, row, List.of()),
                "_",
                taken -> file.root().get(taken).exists());
        List<Integer> items = originals.stream()
                .map(original -> VariantUse.index(original.variant()).orElseThrow())
                .toList();
        VariantCopy copy = new VariantCopy(
                editor.set(
                        file.path(), YamlPath.ROOT.key(name), picked(file.root().get(block), items)),
                file.path(),
                name);
        Editor named = copy.editor();
        for (int i = 0; i < originals.size(); i++) {
            named = new VariantCopy(named, file.path(), name + "[" + i + "]")
                    .withOwnName(originals.get(i), old -> fitted(old, row, List.of()))
                    .editor();
        }
        return new VariantCopy(named, file.path(), name);
    }

    private static @Nullable Object picked(YamlNode node, List<Integer> items) {
        if (node instanceof YamlList axis) {
            return items.stream()
                    .map(i -> axis.items().get(axis.items().size() == 1 ? 0 : i).plain())
                    .toList();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        node.fields().forEach(field -> fields.put(field.name(), picked(field.value(), items)));
        return node instanceof YamlMap ? fields : node.plain();
    }

    private static void collectAxes(YamlNode node, YamlPath path, int size, List<YamlPath> axes) {
        if (node.items().size() == size) {
            axes.add(path);
        }
        node.fields().forEach(field -> collectAxes(field.value(), path.key(field.name()), size, axes));
    }

    /** Job folders and logs go by the recipe's name. One that srt-slurm derives from the block's is distinct already. */
    private VariantCopy withOwnName(Recipe original, UnaryOperator<String> rename) {
        String old = original.at("name").text();
        ParsedFile parsed = editor.readable(file);
        if (old.isEmpty()
                || VariantUse.find(parsed, variant)
                        .filter(copy -> copy.at("name").text().equals(old))
                        .isEmpty()) {
            return this;
        }
        Set<String> taken = VariantUse.select(parsed, "").stream()
                .map(recipe -> recipe.at("name").text())
                .collect(Collectors.toSet());
        Setting name = new Setting(YamlPath.ROOT.key("name"), free(rename.apply(old), "-", taken::contains));
        return new VariantCopy(VariantEdits.apply(editor, file, Map.of(variant, List.of(name)), false), file, variant);
    }

    /** The copy, with the row made to run it. */
    VariantCopy runBy(RowId id) {
        return new VariantCopy(link(editor, id, false, file, variant), file, variant);
    }

    /** {@code file} lies in the folder of the row's present recipe. */
    static Editor link(Editor editor, RowId id, boolean eval, String file, String selector) {
        Row row = editor.row(id);
        Workspace workspace = editor.workspace();
        RecipeReference old = workspace.reference(row, eval).orElseThrow();
        String reference =
                SlashPaths.folder(old.written()) + SlashPaths.name(file) + (selector.isEmpty() ? "" : ":" + selector);
        if (!old.setting()) {
            return editor.set(
                    id.file(), row.path(eval ? MasterField.EVAL_SRT_RECIPE : MasterField.SRT_RECIPE), reference);
        }
        Setting setting = RowNeeds.variable(row, eval ? "EVAL_CONFIG_FILE" : "CONFIG_FILE", reference);
        return editor.set(id.file(), row.path().resolve(setting.path()), setting.value());
    }

    private static String fitted(String name, Row row, List<Integer> concurrencies) {
        String family = row.topology()
                .map(topology -> row.disaggregated()
                        ? topology.family().toLowerCase(Locale.ROOT)
                        : "$1" + row.workers().get(0).size(Dimension.TP))
                .orElse("$0");
        String shaped =
                name.replaceFirst(WORD.formatted(row.disaggregated() ? "\\d+p\\d+d" : "(tp|tep|dep)\\d+"), family);
        if (row.topology().orElse(null) instanceof Topology.Disaggregated) {
            // TRT-LLM recipes call the roles ctx and gen.
            shaped = shaped.replaceFirst(
                    "(?<![a-zA-Z0-9])ctx\\d+(.*?(?<![a-zA-Z0-9]))gen\\d+",
                    "ctx" + row.worker(Role.PREFILL).map(Worker::count).orElse(0) + "$1gen"
                            + row.worker(Role.DECODE).map(Worker::count).orElse(0));
        }
        YamlNode experts = row.workers().get(0).node().get("ep");
        shaped = row.disaggregated() || !experts.isSet()
                ? shaped
                : shaped.replaceFirst(
                        WORD.formatted("ep\\d+"), "ep" + experts.asInt().orElse(1));
        return concurrencies.size() == 1
                ? shaped.replaceFirst(WORD.formatted("(c|conc)\\d+"), "$1" + concurrencies.get(0))
                : shaped;
    }

    private static String free(String name, String joint, Predicate<String> taken) {
        return Stream.concat(Stream.of(name), Stream.iterate(2, n -> n + 1).map(n -> name + joint + n))
                .dropWhile(taken)
                .iterator()
                .next();
    }
}
