package org.sweepscope.model.bind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** A mapping of a recipe that is being bound. It is a copy: nothing in it is shared with an alias or a file. */
final class Block {
    /** Stands for a list's item among the keys that lead to a value. */
    static final String ITEM = "[]";

    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    static Block of(YamlNode mapping) {
        Block block = new Block();
        mapping.fields().forEach(field -> block.values.put(field.name(), copy(field.value())));
        return block;
    }

    private static @Nullable Object copy(YamlNode node) {
        if (node instanceof YamlMap) {
            return of(node);
        }
        return node instanceof YamlList ? map(node.items(), Block::copy) : node.plain();
    }

    /** The mapping at that path, which is made where there is none. */
    Block at(String... keys) {
        Block block = this;
        for (String key : keys) {
            Block child = block.values.get(key) instanceof Block present ? present : new Block();
            block.values.put(key, child);
            block = child;
        }
        return block;
    }

    Optional<Block> find(String... keys) {
        Optional<Block> block = Optional.of(this);
        for (String key : keys) {
            block = block.map(parent -> parent.values.get(key) instanceof Block child ? child : null);
        }
        return block;
    }

    @Nullable
    Object get(String key) {
        return values.get(key);
    }

    /** Empty when unset. */
    String text(String key) {
        return Objects.toString(values.get(key), "");
    }

    /** An engine argument's name as this mapping spells it, with hyphens or underscores. */
    String spelling(String argument) {
        return values.keySet().stream()
                .filter(key -> key.replace('_', '-').equals(argument.replace('_', '-')))
                .findFirst()
                .orElse(argument);
    }

    void put(String key, Object value) {
        values.put(key, value);
    }

    void putIfUnset(String key, Object value) {
        values.putIfAbsent(key, value);
    }

    void remove(String key) {
        values.remove(key);
    }

    /** Puts those of the keys that are there at the top, in that order. */
    void lead(String... keys) {
        Map<String, @Nullable Object> all = new LinkedHashMap<>(values);
        values.clear();
        Stream.of(keys).filter(all::containsKey).forEach(key -> values.put(key, all.get(key)));
        values.putAll(all);
    }

    /** Takes from the shared block what this one does not write. Mappings merge; a list or a null stays as it is. */
    void inherit(Block shared) {
        shared.values.forEach((key, value) -> {
            if (!values.containsKey(key)) {
                values.put(key, value);
            } else if (values.get(key) instanceof Block own && value instanceof Block other) {
                own.inherit(other);
            }
        });
    }

    /** Passes every string, at any depth, through the function, with the keys that lead to it. */
    void replaceStrings(BiFunction<List<String>, String, Object> replacement) {
        replaced(List.of(), this, replacement);
    }

    private static @Nullable Object replaced(
            List<String> keys, @Nullable Object value, BiFunction<List<String>, String, Object> replacement) {
        if (value instanceof Block block) {
            block.values.replaceAll((key, child) -> replaced(longer(keys, key), child, replacement));
        } else if (value instanceof List<?> list) {
            return map(list, item -> replaced(longer(keys, ITEM), item, replacement));
        }
        return value instanceof String text ? replacement.apply(keys, text) : value;
    }

    private static List<String> longer(List<String> keys, String key) {
        return Stream.concat(keys.stream(), Stream.of(key)).toList();
    }

    /** Of a whole recipe: the variables that its benchmark client sees. */
    Map<String, String> clientVariables() {
        Map<String, String> variables = new LinkedHashMap<>();
        Stream.concat(find("environment").stream(), find("benchmark", "env").stream())
                .forEach(env -> env.values.forEach((name, value) -> {
                    if (value != null) {
                        variables.put(name, value.toString());
                    }
                }));
        return variables;
    }

    /** On one line, and such that PyYAML reads each value with the type that it has here. */
    String flowText() {
        return FlowText.of(plain(this));
    }

    String json() {
        return Json.mapper().valueToTree(plain(this)).toString();
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Block block) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            block.values.forEach((key, child) -> fields.put(key, plain(child)));
            return fields;
        }
        return value instanceof List<?> list ? map(list, Block::plain) : value;
    }

    private static <T> List<@Nullable Object> map(List<T> items, Function<T, @Nullable Object> function) {
        return items.stream().map(function).toList();
    }
}
