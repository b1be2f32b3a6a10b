package org.sweepscope.views.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.Json;

/** One mapping of a view file. Each error names the key and what it takes. */
final class Fields {
    private final JsonNode node;
    private final String prefix;

    /** A key that is not {@code known} is refused: passing over a misspelt filter would draw another chart. */
    Fields(JsonNode node, String prefix, List<String> known) {
        this.node = node;
        this.prefix = prefix;
        node.fieldNames().forEachRemaining(key -> {
            if (!known.contains(key)) {
                throw new SweepscopeException(
                        "there is no key '" + prefix + key + "'. The keys there are " + Words.list(known) + ".");
            }
        });
    }

    boolean has(String key) {
        return node.hasNonNull(key);
    }

    Fields section(String key, List<String> known) {
        return new Fields(
                value(key, JsonNode::isObject, "a mapping").orElse(node.path(key)), prefix + key + ".", known);
    }

    /** A mapping whose keys are the user's. */
    Fields section(String key) {
        return section(
                key, node.path(key).propertyStream().map(Map.Entry::getKey).toList());
    }

    List<String> keys() {
        return node.propertyStream().map(Map.Entry::getKey).toList();
    }

    String requiredText(String key, String expected) {
        return text(key).orElseThrow(() -> wrong(key, expected));
    }

    Optional<LocalDate> date(String key) {
        return text(key).map(text -> PriceFile.date(text, prefix + key));
    }

    Optional<String> text(String key) {
        return value(key, JsonNode::isValueNode, "one value").map(JsonNode::asText);
    }

    /** A single value is a list of one. */
    List<String> texts(String key) {
        return value(
                        key,
                        found -> !found.isObject() && found.valueStream().allMatch(JsonNode::isValueNode),
                        "a list of names")
                .stream()
                .flatMap(found -> found.isArray() ? found.valueStream() : Stream.of(found))
                .map(JsonNode::asText)
                .toList();
    }

    Optional<Boolean> flag(String key) {
        return value(key, JsonNode::isBoolean, "true or false").map(JsonNode::asBoolean);
    }

    Optional<Integer> count(String key) {
        return value(key, JsonNode::isInt, "a whole number").map(JsonNode::asInt);
    }

    Optional<Double> number(String key) {
        return value(key, found -> found.isNumber() && Double.isFinite(found.asDouble()), "a number")
                .map(JsonNode::asDouble);
    }

    <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
        return text(key).map(name -> choice(key, name, type));
    }

    <E extends Enum<E>> E choice(String key, String name, Class<E> type) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(each -> id(each).equalsIgnoreCase(name.replace('_', '-')))
                .findFirst()
                .orElseThrow(() ->
                        wrong(key, "one of " + all.stream().map(Fields::id).collect(Collectors.joining(", "))));
    }

    static String id(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Writes nothing for null. */
    static void put(ObjectNode mapping, String key, @Nullable Object value) {
        if (value != null) {
            mapping.set(key, Json.yaml().valueToTree(value instanceof Enum<?> choice ? id(choice) : value));
        }
    }

    SweepscopeException wrong(String key, String expected) {
        return new SweepscopeException(
                prefix + key + " is " + (has(key) ? node.get(key) : "missing") + ", but must be " + expected + ".");
    }

    private Optional<JsonNode> value(String key, Predicate<JsonNode> fits, String expected) {
        if (has(key) && !fits.test(node.get(key))) {
            throw wrong(key, expected);
        }
        return has(key) ? Optional.of(node.get(key)) : Optional.empty();
    }
}
