package org.sweepscope.model.edit.grid;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.TypedValue;
import org.sweepscope.model.edit.grid.SettingName.Place;
import org.sweepscope.model.edit.recipe.Bump;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.edit.recipe.RecipeSettings;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlPath;

/**
 * Gives some cells of the grid one value. What repeats a field of the master in the recipes changes with it.
 *
 * @param cells the rows in which each setting changes; those that cannot have it are passed over
 * @param text as it was typed; null removes the settings
 */
public record GridEdit(
        Map<SettingName, List<RowId>> cells, @Nullable String text) {
    private static final SettingName ROUTER_VERSION =
            new SettingName(Place.ENTRY, null, YamlPath.parse("router.version"));

    /** {@code notes} is told what was copied or left out, and of rows that change along. */
    public Editor applyTo(Editor editor, Consumer<String> notes) {
        if (text != null && text.isBlank()) {
            throw new SweepscopeException("Type a value, or use Unset. An empty text is written \"\".");
        }
        Map<RowId, RowSettings> known = new HashMap<>();
        List<RecipeSettings.Assignment> inRecipes = new ArrayList<>();
        Editor edited = editor;
        boolean any = false;
        for (Map.Entry<SettingName, List<RowId>> line : cells.entrySet()) {
            SettingName name = line.getKey();
            List<RowSettings> rows = line.getValue().stream()
                    .map(id -> known.computeIfAbsent(id, unseen -> RowSettings.of(editor.workspace(), editor.row(id))))
                    .filter(row ->
                            row.takes(name) && (text != null || !row.get(name).isEmpty()))
                    .toList();
            any |= !rows.isEmpty();
            if (name.place().inRecipe()) {
                withPlace(name, rows, notes)
                        .forEach(row -> row.recipes().stream()
                                .flatMap(recipe -> name.pathIn(recipe).stream())
                                .distinct()
                                .forEach(path -> inRecipes.add(
                                        new RecipeSettings.Assignment(row.row().id(), path, text))));
            } else if (!rows.isEmpty()) {
                edited = inMaster(
                        edited, name, rows.stream().map(RowSettings::row).toList(), notes);
            }
        }
        if (!any) {
            throw text == null
                    ? new SweepscopeException("None of these rows sets " + names() + ", so there is nothing to remove.")
                    : noPlaceFor(cells.keySet());
        }
        edited = inRecipes.isEmpty() ? edited : RecipeSettings.apply(edited, inRecipes, notes);
        if (text == null && edited.draft().sameAs(editor.draft())) {
            throw new SweepscopeException("The launcher adds " + names()
                    + " from a shared block, so a recipe can only give it another value.");
        }
        return edited;
    }

    private static List<RowSettings> withPlace(SettingName name, List<RowSettings> rows, Consumer<String> notes) {
        List<RowSettings> placed = RowSettings.reached(name, rows);
        if (placed.size() < rows.size()) {
            notes.accept(
                    "Left out " + Words.count(rows.size() - placed.size(), "row") + " with no " + name.parent() + ".");
        }
        return placed;
    }

    static SweepscopeException noPlaceFor(Collection<SettingName> names) {
        return new SweepscopeException(
                "None of these rows has the worker, role or recipe that " + Words.list(names) + " belongs to.");
    }

    private String names() {
        return Words.list(cells.keySet());
    }

    private Editor inMaster(Editor editor, SettingName name, List<Row> rows, Consumer<String> notes) {
        Map<List<Object>, Row> holders = new LinkedHashMap<>();
        rows.forEach(row -> holders.putIfAbsent(holder(name, row), row));
        long along = holders.values().stream()
                        .flatMap(row -> row.entry().rows().stream()
                                .filter(other -> holder(name, other).equals(holder(name, row))))
                        .count()
                - rows.size();
        if (along > 0) {
            notes.accept(name + " also changed for " + Words.count(along, "other row") + " of the same "
                    + name.place().word() + ".");
        }
        List<String> keys =
                rows.stream().map(row -> row.entry().key()).distinct().toList();
        if (text != null && name.equals(SettingName.IMAGE)) {
            return Bump.image(editor, keys, text, notes);
        }
        if (text != null && name.equals(ROUTER_VERSION)) {
            return Bump.router(editor, keys, text, notes);
        }
        Editor edited = editor;
        for (Row row : holders.values()) {
            edited = inHolder(edited, name, edited.row(row.id()));
        }
        for (Row row : name.place() == Place.ROW || name.place() == Place.GROUP ? rows : List.<Row>of()) {
            edited = FollowUp.apply(edited, row.id());
        }
        return edited;
    }

    private static List<Object> holder(SettingName name, Row row) {
        return List.of(row.entry().key(), holderPath(name, row));
    }

    private static YamlPath holderPath(SettingName name, Row row) {
        return switch (name.place()) {
            case ENTRY -> YamlPath.ROOT;
            case GROUP -> row.group().path();
            default -> row.id().path();
        };
    }

    private Editor inHolder(Editor editor, SettingName name, Row row) {
        if (name.equals(SettingName.CONCURRENCIES)) {
            return editor.setConcurrencies(row, TypedValue.concurrencies(Objects.requireNonNullElse(text, "")));
        }
        if (name.place() == Place.LAUNCHER) {
            return launcherVariable(editor, name.path().toString(), row);
        }
        YamlPath field = holderPath(name, row).resolve(name.path());
        String key = row.entry().key();
        return text == null ? Entries.unset(editor, key, field) : Entries.set(editor, key, field, text);
    }

    /** Each worker that has the variable gets the value. Where none has it, the first does. */
    private Editor launcherVariable(Editor editor, String variable, Row row) {
        if (!row.hasWorkerBlock() && !row.entry().multinode()) {
            throw new SweepscopeException("Only a multinode row has " + RowSettings.LAUNCHER + ".");
        }
        Pattern word = Pattern.compile("(?<!\\S)" + Pattern.quote(variable) + "=(?:\"[^\"]*\"|'[^']*'|\\S)*");
        String typed = text == null ? "" : variable + "=" + text.strip();
        if (text != null && !word.matcher(typed).matches()) {
            throw new SweepscopeException(
                    "The launcher reads this as a shell does. Put a value with spaces in quotes.");
        }
        String file = row.entry().file();
        if (!row.settings().containsKey(variable)) {
            Worker first = row.workers().get(0);
            int size = first.node().get(RowSettings.LAUNCHER).items().size();
            YamlPath list = first.path().key(RowSettings.LAUNCHER);
            return size == 0 ? editor.set(file, list, List.of(typed)) : editor.set(file, list.index(size), typed);
        }
        Editor edited = editor;
        for (Worker worker : row.workers()) {
            List<String> items = worker.node().get(RowSettings.LAUNCHER).texts();
            for (int i = items.size() - 1; i >= 0; i--) {
                Matcher found = word.matcher(items.get(i));
                if (found.find()) {
                    String item =
                            found.replaceAll(Matcher.quoteReplacement(typed)).strip();
                    YamlPath path = worker.path().key(RowSettings.LAUNCHER).index(i);
                    edited = item.isEmpty() ? edited.remove(file, path) : edited.set(file, path, item);
                }
            }
        }
        return edited;
    }
}
