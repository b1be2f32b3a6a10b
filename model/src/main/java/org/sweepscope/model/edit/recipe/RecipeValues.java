package org.sweepscope.model.edit.recipe;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.TypedValue;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.JsonEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** Turns typed paths and values into the settings of one resolved variant, in that variant's spelling and types. */
@Internal
public final class RecipeValues {
    private static final Pattern ENVIRONMENT = Pattern.compile("(.*_)?env(ironment)?");

    /**
     * Where a typed path leads.
     *
     * @param inJson the steps that go on inside the value at {@code path}
     * @param json whether that value is a string in which JSON belongs
     */
    private record Place(YamlPath path, YamlPath inJson, boolean json, boolean argument) {}

    private final Recipe recipe;
    private final Map<YamlPath, Setting> settings = new LinkedHashMap<>();
    private final Set<YamlPath> removedItems = new HashSet<>();

    public RecipeValues(Recipe recipe) {
        this.recipe = recipe;
    }

    /** Every value below a node that is no mapping or list of mappings, also those inside JSON. */
    public static Map<YamlPath, YamlNode> of(YamlNode root) {
        Map<YamlPath, YamlNode> values = new LinkedHashMap<>();
        root.fields().forEach(field -> collect(YamlPath.ROOT.key(field.name()), field.value(), values));
        return values;
    }

    private static void collect(YamlPath path, YamlNode value, Map<YamlPath, YamlNode> values) {
        YamlNode inside = value;
        try {
            inside = value.text().startsWith("{") ? EmbeddedJson.read(value) : value;
        } catch (YamlException notJson) {
            // It is then a value like any other.
        }
        inside.fields().forEach(field -> collect(path.key(field.name()), field.value(), values));
        List<YamlNode> items = inside.items();
        if (items.stream().anyMatch(YamlMap.class::isInstance)) {
            IntStream.range(0, items.size()).forEach(i -> collect(path.index(i), items.get(i), values));
        } else if (inside.isSet() && inside.fields().isEmpty()) {
            values.put(path, inside);
        }
    }

    List<Setting> settings() {
        return List.copyOf(settings.values());
    }

    boolean has(YamlPath typed) {
        RecipeValues without = new RecipeValues(recipe);
        without.put(typed, null);
        return without.settings().stream().anyMatch(setting -> !setting.holdsIn(recipe.root()));
    }

    /**
     * Whether the recipe has what the value is a part of. Arguments and variables need only their owner, such as the role.
     */
    public boolean hasPlaceFor(YamlPath typed) {
        Place place = place(typed);
        YamlPath owner = place.inJson().steps().isEmpty() ? place.path().parent() : place.path();
        boolean optional = !owner.steps().isEmpty() && owner.last().toString().matches("args|env|environment");
        return (optional ? owner.parent() : owner).find(recipe.root()).isSet();
    }

    private Place place(YamlPath typed) {
        Optional<RolePaths> role = recipe.roles().stream()
                .map(RolePaths::new)
                .filter(paths -> typed.startsWith(paths.args()))
                .findFirst();
        YamlPath path = YamlPath.ROOT;
        List<Object> rest = typed.steps();
        boolean json = false;
        while (!rest.isEmpty() && !json) {
            YamlNode parent = path.find(recipe.root());
            boolean argument = path.equals(role.map(RolePaths::args).orElse(null));
            // A key may have dots of its own: vLLM also takes a part of an argument as one flag.
            Optional<String> dotted = spelling(parent, new YamlPath(rest).toString(), argument);
            Object step = rest.get(0) instanceof String key
                    ? dotted.or(() -> spelling(parent, key, argument))
                            .orElse(argument && !role.orElseThrow().takesFlags() ? key.replace('-', '_') : key)
                    : rest.get(0);
            path = path.resolve(new YamlPath(List.of(step)));
            rest = dotted.isPresent() ? List.of() : rest.subList(1, rest.size());
            YamlNode node = path.find(recipe.root());
            json = node.isSet()
                    ? node.plain() instanceof String old
                            && (argument || old.strip().matches("(?s)[{\\[].*"))
                    : argument && role.orElseThrow().takesFlags();
        }
        return new Place(path, new YamlPath(rest), json, role.isPresent());
    }

    /** A null {@code text} removes the value. */
    void put(YamlPath typed, @Nullable String text) {
        Place place = place(typed);
        YamlPath path = place.path();
        YamlNode old = path.find(recipe.root());
        if (text != null) {
            requireWayTo(path);
        }
        if (!place.inJson().steps().isEmpty()) {
            putInJson(path, place.inJson(), text);
        } else if (text == null) {
            remove(path);
        } else if (place.json() && text.strip().startsWith(old.text().startsWith("[") ? "[" : "{")) {
            settings.put(path, new Setting(path, text.strip()));
        } else {
            boolean string = old.isSet() ? !place.argument() && old.plain() instanceof String : isVariable(path);
            settings.put(path, new Setting(path, string ? TypedValue.of(text, true) : typed(text, old)));
        }
    }

    /** A path that goes on past a value would otherwise replace that value with a mapping. */
    private void requireWayTo(YamlPath path) {
        for (YamlPath part = path; part.steps().size() > 1; part = part.parent()) {
            YamlNode owner = part.parent().find(recipe.root());
            int items = owner.items().size();
            if (owner.isSet()
                    && !(owner instanceof YamlMap)
                    && !(owner instanceof YamlList && part.last() instanceof Integer i && i <= items)) {
                String is = owner instanceof YamlList
                        ? "a list of " + Words.count(items, "item")
                        : "the value '" + owner.text() + "'";
                throw new YamlException(owner.span(), "Cannot set " + path + ": " + part.parent() + " is " + is + ".");
            }
        }
    }

    private void remove(YamlPath path) {
        if (path.last() instanceof String) {
            settings.put(path, new Setting(path, null));
            return;
        }
        // The items after a removed one move up, so it is the list that changes.
        YamlPath list = path.parent();
        removedItems.add(path);
        List<YamlNode> items = list.find(recipe.root()).items();
        if (path.find(recipe.root()).exists()) {
            settings.put(
                    list,
                    new Setting(
                            list,
                            IntStream.range(0, items.size())
                                    .filter(i -> !removedItems.contains(list.index(i)))
                                    .mapToObj(i -> items.get(i).plain())
                                    .toList()));
        }
    }

    private void putInJson(YamlPath whole, YamlPath inner, @Nullable String text) {
        YamlNode old = whole.find(recipe.root());
        Setting earlier = settings.get(whole);
        Object before = earlier == null ? old.plain() : earlier.value();
        if (before == null && text == null) {
            return;
        }
        try {
            JsonEdit edit = new JsonEdit(before instanceof String json ? json : "{}");
            settings.put(
                    whole,
                    new Setting(
                            whole, text == null ? edit.remove(inner) : edit.set(inner, typed(text, edit.get(inner)))));
        } catch (YamlException e) {
            throw new YamlException(old.span(), "Cannot edit " + whole.last() + " as JSON: " + e.problem() + ".");
        }
    }

    /** In the name of an argument, - and _ are alike. */
    private static Optional<String> spelling(YamlNode parent, String name, boolean argument) {
        return parent.fields().stream()
                .map(YamlMap.Field::name)
                .filter(own -> argument ? own.replace('_', '-').equals(name.replace('_', '-')) : own.equals(name))
                .findFirst();
    }

    private static boolean isVariable(YamlPath path) {
        return path.steps().size() > 1
                && ENVIRONMENT.matcher(path.parent().last().toString()).matches();
    }

    /** A number or flag that the recipe writes in quotes stays in quotes, while {@code auto} may become a number. */
    private static @Nullable Object typed(String text, YamlNode old) {
        if (old.plain() instanceof String was) {
            return TypedValue.of(was, false) instanceof Number || TypedValue.of(was, false) instanceof Boolean
                    ? TypedValue.of(text, true)
                    : TypedValue.asSpelled(text);
        }
        return old.isSet() ? TypedValue.of(text, false) : TypedValue.asSpelled(text);
    }
}
