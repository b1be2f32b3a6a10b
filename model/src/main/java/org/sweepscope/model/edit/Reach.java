package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlDiff;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** The rows that a draft changes although their own text stays the same. */
public final class Reach {
    /** {@code through} completes "through …". {@code recipe} is empty for an anchor in a master. */
    private record Carried(String key, int row, String recipe, String through) {}

    private final Editor editor;
    private final List<Carried> carried = new ArrayList<>();
    private final Set<String> keys = new LinkedHashSet<>();
    private final Map<String, ParsedFile> saved = new HashMap<>();

    public Reach(Editor editor) {
        this.editor = editor;
        editor.draft().files().forEach(file -> saved.put(file, editor.savedFile(file)));
        if (!saved.isEmpty()) {
            editor.workspace().entries().forEach(entry -> {
                addAnchors(entry);
                entry.rows().forEach(this::addRecipe);
            });
        }
    }

    /** The entries that would run differently, in the order of their files. */
    public List<String> changedKeys() {
        return List.copyOf(keys);
    }

    /** One sentence for each entry that an anchor in a master carries an edit to. */
    public List<String> throughAnchors() {
        return sentences(carried.stream().filter(one -> one.recipe().isEmpty()));
    }

    /** One sentence for each other entry that changes with this one's recipes. */
    public List<String> throughRecipesOf(Entry entry) {
        return throughRecipesOf(List.of(entry));
    }

    public List<String> throughRecipesOf(List<Entry> entries) {
        List<String> own = entries.stream().map(Entry::key).toList();
        Set<String> files = entries.stream()
                .filter(entry -> keys.contains(entry.key()))
                .flatMap(entry -> entry.rows().stream())
                .flatMap(row -> editor.workspace().recipe(row).variants().stream())
                .map(Recipe::file)
                .collect(Collectors.toSet());
        return sentences(carried.stream().filter(one -> files.contains(one.recipe()) && !own.contains(one.key())));
    }

    private static List<String> sentences(Stream<Carried> rows) {
        Map<List<String>, List<Integer>> groups = rows.collect(Collectors.groupingBy(
                one -> List.of(one.through(), one.key()),
                LinkedHashMap::new,
                Collectors.mapping(one -> one.row() + 1, Collectors.toList())));
        return groups.entrySet().stream()
                .map(group -> "Through %s, this also changes %s of %s."
                        .formatted(
                                group.getKey().get(0),
                                Words.named("row", group.getValue()),
                                group.getKey().get(1)))
                .toList();
    }

    private void addAnchors(Entry entry) {
        ParsedFile file = saved.get(entry.file());
        if (file == null
                || Objects.equals(
                        entry.path().find(file.root()).plain(), entry.node().plain())) {
            return;
        }
        keys.add(entry.key());
        YamlNode old = entry.path().find(file.root());
        // Fields of the entry serve all its rows.
        boolean inherited = entry.node().fields().stream()
                .filter(field -> entry.groups().stream()
                        .noneMatch(group -> group.path().startsWith(YamlPath.ROOT.key(field.name()))))
                .anyMatch(field -> changedElsewhere(entry, old.get(field.name()), field.value()));
        for (Row row : entry.rows()) {
            YamlNode was = row.path().find(file.root());
            if (inherited || changedElsewhere(entry, was, row.node())) {
                carried.add(new Carried(entry.key(), row.index(), "", "an anchor in " + SlashPaths.name(entry.file())));
            }
        }
    }

    /** Whether a value differs although its text is the same, or lies in another entry. */
    private static boolean changedElsewhere(Entry entry, YamlNode old, YamlNode now) {
        return old.exists()
                && !old.sameValue(now)
                && (old.written().text().equals(now.written().text())
                        || !entry.span().contains(now.written()));
    }

    private void addRecipe(Row row) {
        if (!(editor.workspace().recipe(row) instanceof RecipeLink.Resolved link)
                || !saved.containsKey(link.file().path())) {
            return;
        }
        ParsedFile before = Objects.requireNonNull(saved.get(link.file().path()));
        for (Recipe now : VariantUse.running(editor.workspace(), row)) {
            Optional<Recipe> old = VariantUse.find(before, now.variant());
            if (old.isEmpty() || !YamlDiff.paths(old.get().root(), now.root()).isEmpty()) {
                keys.add(row.entry().key());
                if (old.isPresent()) {
                    String block = VariantUse.block(now.variant());
                    boolean inherited = !block.isEmpty()
                            && before.root()
                                    .get(block)
                                    .written()
                                    .text()
                                    .equals(link.file()
                                            .root()
                                            .get(block)
                                            .written()
                                            .text());
                    carried.add(new Carried(
                            row.entry().key(),
                            row.index(),
                            now.file(),
                            (inherited ? "the base or an anchor of " : "the shared recipe ")
                                    + SlashPaths.name(now.file())));
                    return;
                }
            }
        }
    }
}
