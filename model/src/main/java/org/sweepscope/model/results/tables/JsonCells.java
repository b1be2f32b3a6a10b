package org.sweepscope.model.results.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sweepscope.model.results.files.JsonRow;

/** Makes rows of cells from JSON. A nested value's header is its path, such as {@code ttft_ms.p90}. */
final class JsonCells {
    private static final int MAX_DEPTH = 3;

    private JsonCells() {}

    /** The object itself; or, if it only wraps a list of objects, each of those with the values around the list. */
    static List<JsonRow> rows(JsonNode object, Predicate<JsonRow> measures) {
        ObjectNode outer = JsonNodeFactory.instance.objectNode();
        List<JsonNode> lists = new ArrayList<>();
        flatten("", object, 1, outer, lists);
        for (JsonNode list : lists) {
            if (measures.test(item(list.path(0), outer.objectNode()))) {
                return list.valueStream()
                        .map(item -> item(item, outer.deepCopy()))
                        .toList();
            }
        }
        return List.of(new JsonRow(outer));
    }

    private static JsonRow item(JsonNode item, ObjectNode cells) {
        flatten("", item, 1, cells, new ArrayList<>());
        return new JsonRow(cells);
    }

    private static void flatten(String path, JsonNode object, int depth, ObjectNode cells, List<JsonNode> lists) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            JsonNode value = field.getValue();
            if (value.isValueNode()) {
                cells.set(path + field.getKey(), value);
            } else if (value.path(0).isObject()) {
                lists.add(value);
            } else if (depth < MAX_DEPTH) {
                flatten(path + field.getKey() + ".", value, depth + 1, cells, lists);
            }
        }
    }
}
