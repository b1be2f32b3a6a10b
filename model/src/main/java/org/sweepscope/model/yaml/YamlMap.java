package org.sweepscope.model.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A mapping.
 *
 * @param byName in PyYAML's order: merged keys first, and a repeated key in its first place with its last value
 * @param flow written in braces
 */
public record YamlMap(
        Map<String, Field> byName,
        boolean flow,
        Span span,
        @Nullable Span alias) implements YamlNode {
    /** A key and its value. A merged field is brought in by {@code <<}, and so written elsewhere. */
    public record Field(YamlScalar key, YamlNode value, boolean merged) {
        /** Keys that are not strings are named by their value: {@code 3}, {@code true}. */
        public String name() {
            return key.value() instanceof String text ? text : String.valueOf(key.value());
        }

        public Field withValue(YamlNode newValue) {
            return new Field(key, newValue, merged);
        }
    }

    public static YamlMap empty(Span span) {
        return new YamlMap(Map.of(), true, span, null);
    }

    @Override
    public YamlNode get(String key) {
        Field field = byName.get(key);
        return field == null ? new Absent(span) : field.value();
    }

    @Override
    public Collection<Field> fields() {
        return byName.values();
    }

    /** A mapping at the same place with other fields, each of which keeps its own place. */
    public YamlMap withFields(Map<String, Field> fields) {
        return new YamlMap(fields, flow, span, alias);
    }

    @Override
    public Map<String, @Nullable Object> plain() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        byName.forEach((name, field) -> values.put(name, field.value().plain()));
        return values;
    }
}
