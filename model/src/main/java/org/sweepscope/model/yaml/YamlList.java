package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list. A flow list is written in brackets. */
public record YamlList(
        @Override List<YamlNode> items,
        boolean flow,
        Span span,
        @Nullable Span alias) implements YamlNode {
    @Override
    public List<@Nullable Object> plain() {
        List<@Nullable Object> values = new ArrayList<>(items.size());
        items.forEach(item -> values.add(item.plain()));
        return values;
    }
}
