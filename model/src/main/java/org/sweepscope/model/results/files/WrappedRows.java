package org.sweepscope.model.results.files;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/** Finds the rows in an object that only wraps them, such as {@code {"count": 2, "data": [...]}}. */
final class WrappedRows {
    /** The list of {@code {"data": {"rows": [...]}}} is this many keys down. */
    static final int MAX_KEYS = 2;

    private WrappedRows() {}

    /** Empty for an object that is a row itself. */
    static List<JsonNode> in(JsonNode object) {
        return isRow(object) ? List.of() : below(object, MAX_KEYS).toList();
    }

    private static Stream<JsonNode> below(JsonNode node, int keys) {
        if (node.isArray()) {
            return holdsRows(node) ? node.valueStream() : Stream.empty();
        }
        return keys == 0 ? Stream.empty() : node.valueStream().flatMap(value -> below(value, keys - 1));
    }

    static boolean holdsRows(JsonNode list) {
        return list.valueStream().anyMatch(WrappedRows::isRow);
    }

    private static boolean isRow(JsonNode json) {
        return json.isObject() && FileFormats.isKnown(new JsonRow(json));
    }
}
