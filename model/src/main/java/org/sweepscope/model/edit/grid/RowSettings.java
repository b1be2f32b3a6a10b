package org.sweepscope.model.edit.grid;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.edit.grid.SettingName.Place;
import org.sweepscope.model.edit.recipe.RecipeValues;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;

/**
 * Every resolved setting of one row, as the text that would set it.
 *
 * @param recipes those of its throughput jobs; a single-node row may have one for each concurrency
 * @param values each different value that its recipes have for a setting, with an empty text where one has none
 */
record RowSettings(Row row, List<Recipe> recipes, Map<SettingName, List<String>> values) {
    static final String LAUNCHER = "additional-settings";

    static RowSettings of(Workspace workspace, Row row) {
        Map<SettingName, List<String>> values = new LinkedHashMap<>();
        Map<Place, YamlNode> holders = new TreeMap<>(
                Map.of(Place.ENTRY, row.entry().node(), Place.GROUP, row.group().node(), Place.ROW, row.node()));
        values.put(SettingName.IMAGE, List.of(row.entry().image()));
        values.put(SettingName.CONCURRENCIES, List.of(FlowText.of(row.readableConcurrencies())));
        holders.forEach((place, holder) -> RecipeValues.of(holder).forEach((path, value) -> {
            Object field = path.steps().get(0);
            boolean holdsRows = place != Place.ROW
                    && List.of("scenarios", MasterField.SEARCH_SPACE.key()).contains(field.toString());
            if (!holdsRows
                    && !MasterField.CONCURRENCY.contains(field.toString())
                    && !path.last().equals(LAUNCHER)) {
                values.put(new SettingName(place, null, path), List.of(text(value)));
            }
        }));
        row.settings()
                .forEach((name, setting) -> values.put(SettingName.of(Place.LAUNCHER, name), List.of(setting.value())));
        List<Recipe> recipes = RowRecipes.of(workspace, row).measuring(workspace, row);
        List<Map<SettingName, String>> each =
                recipes.stream().map(RowSettings::of).toList();
        each.stream()
                .flatMap(own -> own.keySet().stream())
                .distinct()
                .forEach(name -> values.put(
                        name,
                        each.stream()
                                .map(own -> own.getOrDefault(name, ""))
                                .distinct()
                                .toList()));
        return new RowSettings(row, recipes, values);
    }

    private static Map<SettingName, String> of(Recipe recipe) {
        Map<SettingName, String> values = new LinkedHashMap<>();
        RecipeValues.of(recipe.root()).forEach((path, value) -> values.put(SettingName.in(recipe, path), text(value)));
        return values;
    }

    private static String text(YamlNode value) {
        return value.text().isBlank() || value.text().contains("\n") ? FlowText.of(value.plain()) : value.text();
    }

    List<String> get(SettingName name) {
        return values.getOrDefault(name, List.of());
    }

    /** The rows that a value goes to. None gets half a Mooncake store or speculation, unless all lack it. */
    static List<RowSettings> reached(SettingName name, List<RowSettings> rows) {
        List<RowSettings> taking = rows.stream().filter(row -> row.takes(name)).toList();
        List<RowSettings> placed = taking.stream()
                .filter(row -> !name.place().inRecipe() || row.hasPlaceFor(name))
                .toList();
        return placed.isEmpty() ? taking : placed;
    }

    /** Whether one of its recipes has what the setting is a part of. */
    private boolean hasPlaceFor(SettingName name) {
        return recipes.stream()
                .anyMatch(recipe -> name.pathIn(recipe)
                        .filter(new RecipeValues(recipe)::hasPlaceFor)
                        .isPresent());
    }

    /** False where the row lacks the worker, role or recipe that the setting belongs to. */
    boolean takes(SettingName name) {
        if (name.place().inRecipe()) {
            return recipes.stream().anyMatch(recipe -> name.pathIn(recipe).isPresent());
        }
        String block = name.path().steps().get(0).toString();
        return name.place() != Place.ROW
                || !List.of(Role.PREFILL.key(), Role.DECODE.key(), "worker").contains(block)
                || row.node().get(block).isSet();
    }
}
