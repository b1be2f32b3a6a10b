package org.sweepscope.model.yaml;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A value and where it is written. Looking up what is not there gives an {@link Absent} node, never null, so paths can
 * be chained and even a missing value has a place to point at.
 */
public sealed interface YamlNode permits YamlScalar, YamlList, YamlMap, YamlNode.Absent {
    /** The value's own text, without anchor or tag. For an alias, that is the anchored value's. */
    Span span();

    /** The {@code *name} through which the value was reached, if any. */
    @Nullable
    Span alias();

    /** The value as maps, lists, strings, numbers, booleans and null. */
    @Nullable
    Object plain();

    /** A value that is not written. Its span is that of the nearest parent which is. */
    record Absent(Span span) implements YamlNode {
        @Override
        public @Nullable Span alias() {
            return null;
        }

        @Override
        public @Nullable Object plain() {
            return null;
        }
    }

    /** Where this use of the value stands: the alias if there is one. */
    default Span written() {
        return Objects.requireNonNullElse(alias(), span());
    }

    default YamlNode get(String key) {
        return new Absent(span());
    }

    default YamlNode at(String... keys) {
        YamlNode node = this;
        for (String key : keys) {
            node = node.get(key);
        }
        return node;
    }

    /** Where a field's value is written; or, when there is none, this mapping's first key. */
    default Span placeOf(String key) {
        YamlNode value = get(key);
        return value.exists()
                ? value.written()
                : fields().stream()
                        .filter(own -> !own.merged())
                        .findFirst()
                        .map(first -> first.key().span())
                        .orElse(span());
    }

    /** The items of a list; nothing for other nodes. */
    default List<YamlNode> items() {
        return List.of();
    }

    /** The {@link #text} of each item. */
    default List<String> texts() {
        return items().stream().map(YamlNode::text).toList();
    }

    /** The fields of a mapping, merged ones included; nothing for other nodes. */
    default Collection<YamlMap.Field> fields() {
        return List.of();
    }

    /** Written, though perhaps as null. */
    default boolean exists() {
        return !(this instanceof Absent);
    }

    /** Written, and not null. */
    default boolean isSet() {
        return exists();
    }

    /** This node if it is set, else the other if that is; else this. */
    default YamlNode or(YamlNode other) {
        return isSet() || !other.isSet() ? this : other;
    }

    /** A scalar as it is spelled, so {@code 1.10} stays "1.10". Empty for null and for collections. */
    default String text() {
        return "";
    }

    /** A whole number, also when written {@code "8"} or {@code 8.0}, as upstream's validator allows. */
    default OptionalInt asInt() {
        return OptionalInt.empty();
    }

    /** Any finite number, also when quoted. */
    default Optional<BigDecimal> asDecimal() {
        return Optional.empty();
    }

    /** A boolean, also when written {@code "true"}, 0 or 1. */
    default Optional<Boolean> asBoolean() {
        return Optional.empty();
    }

    default boolean isTrue() {
        return asBoolean().orElse(false);
    }

    /** Whether both mean the same, however each is written. */
    default boolean sameValue(YamlNode other) {
        return Objects.equals(plain(), other.plain());
    }

    /** Visits every field at any depth, with the keys that lead to it. Lists add no key. */
    default void walk(BiConsumer<List<String>, YamlMap.Field> visitor) {
        walk(this, new ArrayList<>(), visitor);
    }

    private static void walk(YamlNode node, List<String> keys, BiConsumer<List<String>, YamlMap.Field> visitor) {
        for (YamlMap.Field field : node.fields()) {
            keys.add(field.name());
            visitor.accept(keys, field);
            walk(field.value(), keys, visitor);
            keys.remove(keys.size() - 1);
        }
        for (YamlNode item : node.items()) {
            walk(item, keys, visitor);
        }
    }
}
