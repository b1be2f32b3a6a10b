package org.sweepscope.model.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.sweepscope.model.workspace.Overrides;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.EmbeddedJson;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** A role's engine arguments. Hyphens and underscores in their names are alike. */
public final class Arguments {
    private record Argument(String spelling, YamlNode value) {}

    private final RecipeRole role;
    /** Unset values count as absent. */
    private final Map<String, YamlMap.Field> byName;

    public Arguments(RecipeRole role) {
        this.role = role;
        Map<String, YamlMap.Field> written = role.args() instanceof YamlMap map ? map.byName() : Map.of();
        List<YamlNode> extra = role.extraArgs().items();
        // Every rule asks for the arguments anew, and most recipes spell them as they are looked up.
        if (extra.isEmpty() && !hasUnderscore(written.keySet())) {
            byName = written;
        } else {
            byName = new HashMap<>(2 * written.size());
            written.values().forEach(this::put);
            addExtra(extra);
        }
    }

    private static boolean hasUnderscore(Set<String> names) {
        for (String name : names) {
            if (name.indexOf('_') >= 0) {
                return true;
            }
        }
        return false;
    }

    /** {@code extra_args} are appended to the command line, so they win. */
    private void addExtra(List<YamlNode> words) {
        for (int i = 0; i < words.size(); i++) {
            YamlNode word = words.get(i);
            if (word.text().startsWith("--")) {
                String[] parts = word.text().substring(2).split("[= ]", 2);
                boolean valueFollows =
                        i + 1 < words.size() && !words.get(i + 1).text().startsWith("--");
                String inline = parts.length > 1 ? parts[1] : "true";
                put(new YamlMap.Field(
                        new YamlScalar(parts[0], parts[0], word.span(), null),
                        parts.length == 1 && valueFollows
                                ? words.get(i + 1)
                                : new YamlScalar(inline, inline, word.span(), null),
                        false));
            }
        }
    }

    private void put(YamlMap.Field argument) {
        if (argument.value().isSet()) {
            byName.put(argument.name().replace('_', '-'), argument);
        }
    }

    public RecipeRole role() {
        return role;
    }

    /** The name as the role's {@code args} write it, be the value set or not. */
    public Optional<String> spelling(String name) {
        return role.args().fields().stream()
                .map(YamlMap.Field::name)
                .filter(own -> own.replace('_', '-').equals(name.replace('_', '-')))
                .findFirst();
    }

    /** The first of the names that is set. */
    public YamlNode get(String... names) {
        return find(names).value();
    }

    private Argument find(String... names) {
        for (String name : names) {
            YamlMap.Field field = byName.get(name.replace('_', '-'));
            if (field != null && field.value().isSet()) {
                return new Argument(field.name(), field.value());
            }
        }
        return new Argument(names[0], new YamlNode.Absent(role.argsPlace()));
    }

    /** An argument that is a mapping, or JSON in a string, with the parts that are given as {@code name.part}. */
    YamlNode json(String name) {
        YamlNode whole = json(get(name), name);
        String prefix = name + ".";
        for (Map.Entry<String, YamlMap.Field> argument : byName.entrySet()) {
            YamlMap.Field part = argument.getValue();
            if (argument.getKey().startsWith(prefix)) {
                whole = withPart(whole, part.name().substring(prefix.length()), part.value());
            }
        }
        return whole;
    }

    /** Lays a value over a mapping, at a path with dots. An unset value changes nothing. */
    static YamlNode withPart(YamlNode whole, String path, YamlNode value) {
        if (!value.isSet()) {
            return whole;
        }
        String[] keys = path.split("\\.", -1);
        YamlNode part = value;
        for (int i = keys.length - 1; i >= 0; i--) {
            YamlScalar key = new YamlScalar(keys[i], keys[i], value.span(), null);
            part = YamlMap.empty(value.span()).withFields(Map.of(keys[i], new YamlMap.Field(key, part, false)));
        }
        return Overrides.underlay(whole, part);
    }

    static YamlNode json(YamlNode value, String name) {
        try {
            return EmbeddedJson.read(value);
        } catch (YamlException e) {
            throw new UnreadableValue(value, name, "valid JSON");
        }
    }

    /** The arguments whose values are strings, by normalised name. */
    Map<String, YamlNode> strings() {
        Map<String, YamlNode> strings = new TreeMap<>();
        byName.forEach((name, argument) -> {
            if (argument.value() instanceof YamlScalar scalar && scalar.value() instanceof String) {
                strings.put(name, scalar);
            }
        });
        return strings;
    }

    /** 1 when absent. */
    public Reading<Integer> size(String... names) {
        Argument argument = find(names);
        return read(argument, UnreadableValue.integer(argument.value(), argument.spelling(), 1));
    }

    /** 0 when absent, so that it equals no job's size. */
    Reading<Integer> requiredSize(String name) {
        return get(name).isSet() ? size(name) : size(name).as(0);
    }

    public Reading<Boolean> flag(String name) {
        Argument argument = find(name);
        boolean on = UnreadableValue.flag(argument.value(), argument.spelling());
        return on ? new Reading<>(true, argument.value().span(), argument.spelling()) : read(argument, false);
    }

    /** Empty when absent. */
    public Reading<String> text(String... names) {
        Argument argument = find(names);
        return read(argument, argument.value().text());
    }

    private static <T> Reading<T> read(Argument argument, T value) {
        YamlNode node = argument.value();
        return new Reading<>(
                value,
                node.span(),
                node.isSet() ? argument.spelling() + " " + node.text() : "without " + argument.spelling());
    }
}
