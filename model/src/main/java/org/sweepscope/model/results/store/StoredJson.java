package org.sweepscope.model.results.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.labels.Hints;

/** The small lists and maps that the database keeps as JSON text. */
final class StoredJson {
    private StoredJson() {}

    static String write(Object value) {
        return Json.mapper().valueToTree(value).toString();
    }

    static Labels labels(String json) {
        return new Labels(read(json, new TypeReference<Map<String, String>>() {}));
    }

    static Hints hints(String json) {
        return Hints.ofStored(read(json, new TypeReference<Map<String, String>>() {}));
    }

    static List<String> strings(String json) {
        return read(json, new TypeReference<List<String>>() {});
    }

    private static <T> T read(String json, TypeReference<T> type) {
        try {
            return Json.mapper().readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new SweepscopeException("The database holds a damaged import: " + e.getOriginalMessage(), e);
        }
    }
}
