package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlMap.Field;
import org.sweepscope.model.yaml.YamlNode;

/** How srt-slurm lays an override over a base. */
public final class Overrides {
    private Overrides() {}

    /** Mappings merge key by key, null removes a key, and anything else replaces. */
    static YamlNode apply(YamlNode base, YamlNode override) {
        return merge(base, override, true);
    }

    /** As {@link #apply}, except that null is a value like any other. Shared blocks go under recipes this way. */
    public static YamlNode underlay(YamlNode shared, YamlNode recipe) {
        return merge(shared, recipe, false);
    }

    private static YamlNode merge(YamlNode base, YamlNode override, boolean nullRemoves) {
        if (!(base instanceof YamlMap under) || !(override instanceof YamlMap over)) {
            return override;
        }
        Map<String, Field> fields = new LinkedHashMap<>(under.byName());
        over.byName().forEach((name, field) -> {
            Field old = fields.get(name);
            if (nullRemoves && !field.value().isSet()) {
                fields.remove(name);
            } else if (old != null && old.value() instanceof YamlMap && field.value() instanceof YamlMap) {
                fields.put(name, old.withValue(merge(old.value(), field.value(), nullRemoves)));
            } else {
                fields.put(name, field);
            }
        });
        return under.withFields(fields);
    }

    /** How many variants a {@code zip_override_} block makes. */
    static int zipLength(Field block) {
        List<YamlList> axes = new ArrayList<>();
        collectAxes(block.value(), axes);
        if (axes.isEmpty()) {
            throw new YamlException(block.key().span(), block.name() + " has no list to take its variants from.");
        }
        YamlList first = axes.stream()
                .filter(axis -> axis.items().size() > 1)
                .findFirst()
                .orElse(axes.get(0));
        for (YamlList axis : axes) {
            int size = axis.items().size();
            if (size == 0) {
                throw new YamlException(axis.written(), block.name() + " has an empty list.");
            }
            if (size > 1 && size != first.items().size()) {
                throw new YamlException(
                        axis.written(),
                        "In " + block.name() + ", this list has " + size + " items and the one on line "
                                + first.span().line() + " has " + first.items().size() + ".");
            }
        }
        return first.items().size();
    }

    private static void collectAxes(YamlNode node, List<YamlList> axes) {
        if (node instanceof YamlList list) {
            axes.add(list);
        }
        node.fields().forEach(field -> collectAxes(field.value(), axes));
    }

    /** The block with each list replaced by its item at {@code index}, or by its only item. */
    static YamlNode zipSlice(YamlNode node, int index) {
        if (node instanceof YamlList list) {
            return list.items().get(list.items().size() == 1 ? 0 : index);
        }
        return mapFields(node, field -> field.withValue(zipSlice(field.value(), index)));
    }

    static YamlNode withoutNulls(YamlNode node) {
        return mapFields(node, field -> field.value().isSet() ? field.withValue(withoutNulls(field.value())) : null);
    }

    private static YamlNode mapFields(YamlNode node, Function<Field, @Nullable Field> change) {
        if (!(node instanceof YamlMap map)) {
            return node;
        }
        Map<String, Field> fields = new LinkedHashMap<>();
        map.byName()
                .forEach((name, field) ->
                        Optional.ofNullable(change.apply(field)).ifPresent(kept -> fields.put(name, kept)));
        return map.withFields(fields);
    }
}
