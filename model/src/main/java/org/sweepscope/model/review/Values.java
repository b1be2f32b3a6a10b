package org.sweepscope.model.review;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.yaml.FlowText;

/** Nested data as its leaves, each under its dotted path. */
@Internal
public final class Values {
    private Values() {}

    public static SortedMap<String, String> of(@Nullable Object data) {
        SortedMap<String, String> leaves = new TreeMap<>();
        collect("", data, leaves);
        return leaves;
    }

    private static void collect(String path, @Nullable Object data, Map<String, String> leaves) {
        if (data instanceof Map<?, ?> map && !map.isEmpty()) {
            map.forEach((key, value) -> collect(path + (path.isEmpty() ? "" : ".") + key, value, leaves));
        } else if (data instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
            for (int i = 0; i < list.size(); i++) {
                collect(path + "[" + i + "]", list.get(i), leaves);
            }
        } else {
            leaves.put(path, FlowText.of(data));
        }
    }

    /** "image: a → b" for each path whose value differs. */
    static List<String> differences(Map<String, String> before, Map<String, String> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .filter(path -> !Objects.equals(before.get(path), after.get(path)))
                .map(path -> path + ": " + before.getOrDefault(path, "not set") + " → "
                        + after.getOrDefault(path, "not set"))
                .toList();
    }
}
