package org.sweepscope.model.edit.recipe;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.model.yaml.YamlScalar;

/**
 * An engine argument across the recipes of rows, written {@code ROLE.NAME}. Further steps lead into the argument's
 * value, be that a mapping or JSON in a string: {@code decode.speculative-config.num_speculative_tokens}.
 *
 * @param path starts with the argument's name
 */
public record EngineArgument(Set<Role> roles, YamlPath path) {
    public static EngineArgument parse(String text) {
        String[] parts = text.strip().split("\\.", 2);
        Set<Role> roles = Stream.of(Role.values())
                .filter(role -> List.of("all", "*", role.key(), role.toString()).contains(parts[0]))
                .collect(Collectors.toSet());
        if (roles.isEmpty() || parts.length < 2 || parts[1].startsWith("[")) {
            throw new SweepscopeException(
                    "'" + text + "' is not ROLE.NAME, where ROLE is prefill, decode, agg or all.");
        }
        return new EngineArgument(roles, YamlPath.parse(parts[1].replaceFirst("^--", "")));
    }

    /** The arguments that the entry's recipes have, as {@code ROLE.NAME}, each with its different values. */
    public static Map<String, Set<String>> inUse(Workspace workspace, Entry entry) {
        return inUse(workspace, entry.rows());
    }

    public static Map<String, Set<String>> inUse(Workspace workspace, List<Row> rows) {
        Map<String, Set<String>> values = new TreeMap<>();
        rows.stream()
                .flatMap(row -> EntryRecipes.of(workspace, row).stream())
                .flatMap(recipe -> recipe.roles().stream())
                .forEach(role -> RecipeValues.of(role.args())
                        .forEach((path, value) -> values.computeIfAbsent(
                                        role.role().key() + "." + path, first -> new LinkedHashSet<>())
                                .add(value instanceof YamlScalar ? value.text() : FlowText.of(value.plain()))));
        return values;
    }

    /** Other entries go on running what they ran. {@code notes} is told what was left out or copied. */
    public Editor set(Editor editor, String key, String value, Consumer<String> notes) {
        return change(editor, EntryRecipes.rows(editor, List.of(key)), value, true, notes);
    }

    public Editor unset(Editor editor, String key, Consumer<String> notes) {
        return change(editor, EntryRecipes.rows(editor, List.of(key)), null, true, notes);
    }

    /**
     * Sets or removes the argument for some rows.
     *
     * @param value null removes the argument
     * @param ownCopy whether the rows get a copy of a variant that other rows run too; otherwise those change with them
     */
    public Editor change(
            Editor editor, List<RowId> rows, @Nullable String value, boolean ownCopy, Consumer<String> notes) {
        String key = EntryRecipes.keys(rows);
        List<Recipe> recipes = EntryRecipes.require(editor, rows);
        List<RecipeRole> found = recipes.stream().flatMap(this::rolesOf).toList();
        if (found.isEmpty()) {
            throw new SweepscopeException("No recipe of " + key + " has the role " + Words.list(roles) + ". They have "
                    + Words.list(recipes.stream()
                            .flatMap(recipe -> recipe.roles().stream())
                            .map(role -> role.role().key())
                            .distinct()
                            .toList())
                    + ".");
        }
        Set<String> remarks = new LinkedHashSet<>(EntryRecipes.unreached(editor, rows));
        // A part of an argument means nothing in the recipes that do without that argument.
        boolean onlyWhereSet = path.steps().size() > 1
                && found.stream().anyMatch(role -> argument(role).isSet());
        for (RecipeRole role : found) {
            String where = role.role().key() + " of " + role.recipe().title();
            if (value != null && onlyWhereSet && !argument(role).isSet()) {
                remarks.add("Left out " + where + ", which has no " + name(role) + ".");
            }
            if (role.extraArgs().items().stream()
                    .anyMatch(word -> word.text()
                            .replace('_', '-')
                            .split("[= ]", -1)[0]
                            .equals("--" + name(role).replace('_', '-')))) {
                remarks.add("The extra_args in " + where + " also set " + name(role)
                        + ", and they win. Edit them by hand.");
            }
        }
        EntryRecipes.Wish wish = (row, recipe) -> {
            RecipeValues values = new RecipeValues(recipe);
            rolesOf(recipe)
                    .filter(role -> argument(role).isSet() || (value != null && !onlyWhereSet))
                    .forEach(role -> values.put(new RolePaths(role).args().resolve(path), value));
            return values.settings();
        };
        Editor edited =
                EntryRecipes.change(ownCopy ? OwnRecipes.give(editor, rows, wish, remarks::add) : editor, rows, wish);
        if (value == null && edited.draft().sameAs(editor.draft())) {
            List<String> names = recipes.stream()
                    .flatMap(recipe -> recipe.roles().stream())
                    .flatMap(role -> RecipeValues.of(role.args()).keySet().stream())
                    .map(YamlPath::toString)
                    .toList();
            remarks.forEach(notes);
            throw new SweepscopeException("No recipe of " + key + " sets " + path + " for "
                    + Words.list(roles.stream().sorted().map(Role::key).toList())
                    + ", so there is nothing to remove."
                    + Words.nearest(path.toString(), names, 2)
                            .filter(near -> !near.equals(path.toString()))
                            .map(near -> " Did you mean " + near + "?")
                            .orElse(""));
        }
        remarks.forEach(notes);
        return edited;
    }

    private Stream<RecipeRole> rolesOf(Recipe recipe) {
        return recipe.roles().stream().filter(role -> roles.contains(role.role()));
    }

    /** vLLM also takes a part of an argument as one flag with dots in its name. */
    private boolean isDotted(RecipeRole role) {
        return new Arguments(role).spelling(path.toString()).isPresent();
    }

    private String name(RecipeRole role) {
        String name = isDotted(role) ? path.toString() : path.steps().get(0).toString();
        return new Arguments(role)
                .spelling(name)
                .orElse(new RolePaths(role).takesFlags() ? name : name.replace('-', '_'));
    }

    private YamlNode argument(RecipeRole role) {
        return role.args().get(name(role));
    }
}
