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
import org.sweepscope.model.edit.TypedValue;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.JsonEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.model.yaml.YamlScalar;

/**
 * An engine argument across all recipes of an entry, written {@code ROLE.NAME}. Further steps lead into the argument's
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
        Map<String, Set<String>> values = new TreeMap<>();
        entry.rows().stream()
                .flatMap(row -> EntryRecipes.of(workspace, row).stream())
                .flatMap(recipe -> recipe.roles().stream())
                .forEach(role -> collect(role.role().key(), role.args(), values));
        return values;
    }

    private static void collect(String name, YamlNode value, Map<String, Set<String>> values) {
        YamlNode inside = value;
        try {
            inside = value.text().startsWith("{") ? EmbeddedJson.read(value) : value;
        } catch (YamlException notJson) {
            // It is then a value like any other.
        }
        inside.fields().forEach(field -> collect(name + "." + field.name(), field.value(), values));
        if (inside.isSet() && inside.fields().isEmpty()) {
            values.computeIfAbsent(name, first -> new LinkedHashSet<>())
                    .add(inside instanceof YamlScalar ? inside.text() : FlowText.of(inside.plain()));
        }
    }

    /** {@code notes} is told what was left out. */
    public Editor set(Editor editor, String key, String value, Consumer<String> notes) {
        return change(editor, key, value, notes);
    }

    public Editor unset(Editor editor, String key, Consumer<String> notes) {
        return change(editor, key, null, notes);
    }

    private Editor change(Editor editor, String key, @Nullable String value, Consumer<String> notes) {
        Workspace workspace = editor.workspace();
        Entry entry = workspace.requireEntry(key);
        List<Recipe> recipes = entry.rows().stream()
                .flatMap(row -> EntryRecipes.of(workspace, row).stream())
                .toList();
        List<RecipeRole> found = recipes.stream().flatMap(this::rolesOf).toList();
        List<String> unreached = EntryRecipes.unreached(workspace, entry);
        if (recipes.isEmpty()) {
            throw new SweepscopeException(key + " has no recipe in this checkout. " + String.join(" ", unreached));
        }
        if (found.isEmpty()) {
            throw new SweepscopeException("No recipe of " + key + " has the role " + Words.list(roles) + ". They have "
                    + Words.list(recipes.stream()
                            .flatMap(recipe -> recipe.roles().stream())
                            .map(role -> role.role().key())
                            .distinct()
                            .toList())
                    + ".");
        }
        Set<String> remarks = new LinkedHashSet<>(unreached);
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
        Editor edited = EntryRecipes.change(
                editor,
                key,
                (row, recipe) -> rolesOf(recipe)
                        .filter(role -> argument(role).isSet() || (value != null && !onlyWhereSet))
                        .map(role -> setting(role, value))
                        .toList());
        if (value == null && edited.draft().sameAs(editor.draft())) {
            List<String> names = inUse(workspace, entry).keySet().stream()
                    .map(name -> name.split("\\.", 2)[1])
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

    private Setting setting(RecipeRole role, @Nullable String text) {
        RolePaths paths = new RolePaths(role);
        YamlPath whole = paths.args().key(name(role));
        YamlNode old = argument(role);
        YamlPath inner = new YamlPath(
                isDotted(role)
                        ? List.of()
                        : path.steps().subList(1, path.steps().size()));
        boolean json = old.isSet() ? old.plain() instanceof String : paths.takesFlags();
        if (inner.steps().isEmpty() && json && text != null && text.strip().startsWith("{")) {
            return new Setting(whole, text.strip());
        }
        if (inner.steps().isEmpty() || !json) {
            return new Setting(whole.resolve(inner), text == null ? null : typed(text, inner.find(old)));
        }
        try {
            JsonEdit edit = new JsonEdit(old.isSet() ? old.text() : "{}");
            return new Setting(
                    whole, text == null ? edit.remove(inner) : edit.set(inner, typed(text, edit.get(inner))));
        } catch (YamlException e) {
            throw new YamlException(
                    old.isSet() ? old.span() : role.argsPlace(),
                    "Cannot edit " + name(role) + " as JSON: " + e.problem() + ".");
        }
    }

    /** A number that the recipe writes in quotes stays in quotes. */
    private static @Nullable Object typed(String text, YamlNode old) {
        return TypedValue.of(
                text, old.plain() instanceof String && old.asDecimal().isPresent());
    }
}
