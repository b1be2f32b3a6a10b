package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** New plain values as the lines of block YAML, the way masters are written: only the innermost level is in brackets. */
final class BlockLayout {
    private BlockLayout() {}

    /** Whether the value holds a mapping, which makes it too long for one line. */
    static boolean isDeep(@Nullable Object value) {
        Collection<?> parts =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return parts.stream().anyMatch(part -> (part instanceof Map<?, ?> map && !map.isEmpty()) || isDeep(part));
    }

    /** {@code levels} of mappings are written as blocks even where they would fit in brackets. */
    static List<String> field(Object key, @Nullable Object value, int levels) {
        String head = FlowText.of(key) + ":";
        if (!isBlock(value, levels)) {
            return List.of(head + " " + FlowText.of(value));
        }
        String indent = value instanceof List ? "" : "  ";
        return Stream.concat(Stream.of(head), lines(value, levels).stream().map(line -> indent + line))
                .toList();
    }

    static List<String> lines(@Nullable Object value, int levels) {
        if (!isBlock(value, levels)) {
            return List.of(FlowText.of(value));
        }
        List<String> lines = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, child) -> lines.addAll(field(key, child, levels - 1)));
        } else if (value instanceof List<?> list) {
            for (Object item : list) {
                List<String> own = lines(item, 0);
                IntStream.range(0, own.size()).forEach(i -> lines.add((i == 0 ? "- " : "  ") + own.get(i)));
            }
        }
        return lines;
    }

    private static boolean isBlock(@Nullable Object value, int levels) {
        return isDeep(value) || (levels > 0 && value instanceof Map<?, ?> map && !map.isEmpty());
    }
}
