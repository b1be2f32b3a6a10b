package org.sweepscope.model.history;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.GitTree;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.review.Values;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;

/** An entry at one commit, as settings under dotted paths. */
final class PastEntry {
    static final String IMAGE = MasterField.IMAGE.key();
    private static final String ROW = "row.";

    private final Workspace workspace;
    private final Entry entry;
    private final LaunchScripts scripts;

    private PastEntry(Workspace workspace, Entry entry) {
        this.workspace = workspace;
        this.entry = entry;
        scripts = new LaunchScripts(workspace);
    }

    /** Empty where the entry's text does not parse. */
    static Optional<PastEntry> of(GitTree tree, MasterPart part, String key) {
        Workspace workspace = Workspace.excerpt(tree, part.file());
        return workspace.entry(key).map(entry -> new PastEntry(workspace, entry));
    }

    Entry entry() {
        return entry;
    }

    Optional<Row> rowOf(Point point) {
        return Links.among(entry.rows()).link(point).rows().stream().findFirst();
    }

    /** The recipes, shared blocks and scripts that the settings come from. */
    Set<String> files() {
        Set<String> files = new HashSet<>(workspace.recipesNamedBy(entry));
        for (Row row : entry.rows()) {
            scripts.first(row).map(Source::file).ifPresent(files::add);
            if (entry.usesFragments()) {
                RowRecipes.of(workspace, row).files().forEach(file -> files.add(file.path()));
            }
        }
        return files;
    }

    /** The concurrencies of each workload and deployment, as in {@code rows.8k1k TP8}. */
    Map<String, String> concurrencies(Predicate<Row> wanted) {
        return entry.rows().stream()
                .filter(wanted)
                .collect(Collectors.groupingBy(
                        row -> "rows." + name(row),
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(
                                Collectors.flatMapping(
                                        row -> row.readableConcurrencies().stream(),
                                        Collectors.toCollection(TreeSet::new)),
                                Object::toString)));
    }

    static String name(Row row) {
        return RowPairs.workload(row) + " " + RowPairs.deployment(row);
    }

    /** The entry's and the row's fields, and the recipe or script of the row's jobs at some concurrencies. */
    Map<String, String> settings(Row row, IntPredicate concurrencies) {
        Map<String, String> settings = new LinkedHashMap<>();
        // The image comes first, and as plain text.
        settings.put(IMAGE, "");
        settings.putAll(Values.of(row.context()));
        if (row.node() instanceof YamlMap fields) {
            Values.of(fields.plain()).forEach((path, value) -> settings.put(ROW + path, value));
            settings.keySet().removeIf(path -> path.endsWith("additional-settings"));
            row.settings().forEach((name, setting) -> settings.put(ROW + name, setting.value()));
            MasterField.CONCURRENCY.forEach(field -> settings.remove(ROW + field));
            MasterField.DEFAULTS.forEach((field, value) -> settings.putIfAbsent(ROW + field, String.valueOf(value)));
        }
        settings.put(IMAGE, entry.image());
        Map<String, String> launched = new TreeMap<>();
        RowRecipes.of(workspace, row, concurrencies)
                .measuring(workspace, row)
                .forEach(recipe -> Values.of(recipe.root().plain())
                        .forEach((path, value) -> launched.merge(path, value, SettingsTable::either)));
        scripts.first(row).ifPresent(script -> launched.putAll(ScriptSettings.of(script.text())));
        launched.forEach((path, value) -> settings.put(settings.containsKey(path) ? "recipe." + path : path, value));
        return settings;
    }

    /** The settings of each row, under a name that its later self is likely to have too. */
    Map<Object, Map<String, String>> byRow() {
        Map<Object, Map<String, String>> rows = new LinkedHashMap<>();
        for (Row row : entry.rows()) {
            Map<String, String> settings = settings(row, conc -> true);
            row.readableConcurrencies().forEach(conc -> rows.putIfAbsent(List.of(name(row), conc), settings));
        }
        return rows;
    }
}
