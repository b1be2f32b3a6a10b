package org.sweepscope.model.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;

/**
 * The outcome of changing one value in a file's text. The new text is parsed again and compared with the old, so an edit
 * either gives exactly the intended value or is refused.
 *
 * @param alsoChanged other values that changed with it, because they are aliases of an anchor in the edited text
 */
public record YamlEdit(YamlDocument document, List<YamlPath> alsoChanged) {
    /**
     * A value that is reached through an alias or a merge gets a copy of its own, so the anchor stays as it is.
     *
     * @param after a new field goes after the last of these keys
     */
    public static YamlEdit set(YamlDocument document, YamlPath path, @Nullable Object value, List<String> after) {
        Object intended = FlowText.parse(FlowText.of(value)).plain();
        YamlNode current = path.find(document.root());
        if (current.exists() && Objects.equals(current.plain(), intended)) {
            return new YamlEdit(document, List.of());
        }
        return verified(document, path, intended, splice(document, path, intended, after));
    }

    /** Removes a mapping's field or a list's item, if it is there. */
    public static YamlEdit remove(YamlDocument document, YamlPath path) {
        if (!path.find(document.root()).exists()) {
            return new YamlEdit(document, List.of());
        }
        YamlNode parent = path.parent().find(document.root());
        Object last = path.last();
        if (last instanceof Integer index) {
            List<@Nullable Object> rest = ((YamlList) parent).plain();
            rest.remove(index.intValue());
            return rest.isEmpty() || borrowedAt(document.root(), path.parent()) >= 0
                    ? set(document, path.parent(), rest, List.of())
                    : verified(
                            document,
                            path.parent(),
                            rest,
                            new Splicer(document.source()).remove((YamlList) parent, index));
        }
        YamlMap map = (YamlMap) parent;
        Map<String, @Nullable Object> rest = map.plain();
        rest.remove(last.toString());
        YamlMap.Field field = Objects.requireNonNull(map.byName().get(last.toString()));
        if (borrowedAt(document.root(), path.parent()) >= 0 || (field.merged() && map.flow())) {
            return set(document, path.parent(), rest, List.of());
        }
        Splicer splicer = new Splicer(document.source());
        if (field.merged()) {
            return verified(document, path.parent(), rest, splicer.unmerge(map, field));
        }
        return verified(
                document,
                path.parent(),
                rest,
                uncovered(document, path)
                        .map(merged -> remove(merged, path).document().source())
                        .orElseGet(() -> splicer.remove(map, field)));
    }

    /** Whether a field comes through an alias or a merge, or hides one that does. Removing it writes out all the others. */
    public static boolean isInherited(YamlDocument document, YamlPath path) {
        return path.find(document.root()).exists()
                && (borrowedAt(document.root(), path) >= 0
                        || uncovered(document, path).isPresent());
    }

    /** The document without a mapping's own field, if a merged one then takes its place. */
    private static Optional<YamlDocument> uncovered(YamlDocument document, YamlPath path) {
        if (!(path.parent().find(document.root()) instanceof YamlMap map)
                || !map.span().text().contains("<<")) {
            return Optional.empty();
        }
        YamlMap.Field field =
                Objects.requireNonNull(map.byName().get(path.last().toString()));
        try {
            return Optional.of(YamlDocument.parse(new Splicer(document.source()).remove(map, field)))
                    .filter(without -> path.find(without.root()).exists());
        } catch (YamlException breaksAnAlias) {
            return Optional.empty(); // The removal itself then says so.
        }
    }

    private static Source splice(YamlDocument document, YamlPath path, @Nullable Object value, List<String> after) {
        List<Object> steps = path.steps();
        int borrowed = borrowedAt(document.root(), path);
        int depth = 0;
        YamlNode parent = document.root();
        YamlNode node = YamlPath.child(parent, steps.get(0));
        while (depth < steps.size() - 1 && depth != borrowed && node.isSet()) {
            parent = node;
            node = YamlPath.child(parent, steps.get(++depth));
        }
        Object replacement = changed(node, steps.subList(depth + 1, steps.size()), value, path);
        Splicer splicer = new Splicer(document.source());
        if (node.exists() && !isMerged(parent, steps.get(depth))) {
            if (node.alias() != null
                    && node instanceof YamlMap
                    && depth + 1 < steps.size()
                    && steps.get(depth + 1) instanceof String key
                    && replacement instanceof Map<?, ?> copy) {
                return splicer.mergeOver(node.written(), key, copy.get(key));
            }
            return splicer.replace(node, replacement);
        }
        if (parent instanceof YamlMap map && steps.get(depth) instanceof String key) {
            return splicer.add(map, key, replacement, after, node.exists() ? 0 : steps.size() - depth - 1);
        }
        return splicer.replace(parent, changed(parent, steps.subList(depth, steps.size()), value, path));
    }

    /** The first step that leads to text written elsewhere, or -1. */
    static int borrowedAt(YamlNode root, YamlPath path) {
        YamlNode parent = root;
        for (int depth = 0; depth < path.steps().size(); depth++) {
            YamlNode node = YamlPath.child(parent, path.steps().get(depth));
            if (node.alias() != null || isMerged(parent, path.steps().get(depth))) {
                return depth;
            }
            parent = node;
        }
        return -1;
    }

    private static boolean isMerged(YamlNode parent, Object step) {
        YamlMap.Field field = parent instanceof YamlMap map ? map.byName().get(step.toString()) : null;
        return field != null && field.merged();
    }

    /** The node's plain value with {@code value} put at {@code steps}. The index after a list's last item appends. */
    private static @Nullable Object changed(YamlNode node, List<Object> steps, @Nullable Object value, YamlPath whole) {
        if (steps.isEmpty()) {
            return value;
        }
        Object step = steps.get(0);
        Object child = changed(YamlPath.child(node, step), steps.subList(1, steps.size()), value, whole);
        if (step instanceof String key && (node instanceof YamlMap || !node.isSet())) {
            Map<String, @Nullable Object> map = node instanceof YamlMap old ? old.plain() : new LinkedHashMap<>();
            map.put(key, child);
            return map;
        }
        if (step instanceof Integer index
                && node instanceof YamlList old
                && index <= old.items().size()) {
            List<@Nullable Object> list = old.plain();
            list.add(index, child);
            if (index < old.items().size()) {
                list.remove(index + 1);
            }
            return list;
        }
        String found = node instanceof YamlList
                ? "a list of " + Words.count(node.items().size(), "item")
                : node instanceof YamlMap ? "a mapping" : node.isSet() ? "a single value" : "no list";
        throw new YamlException(node.written(), "Cannot set " + whole + ": at '" + step + "' there is " + found + ".");
    }

    static YamlEdit verified(YamlDocument before, YamlPath path, @Nullable Object intended, Source edited) {
        Span place = path.find(before.root()).written();
        YamlDocument after;
        try {
            after = YamlDocument.parse(edited);
        } catch (YamlException e) {
            throw new YamlException(place, "Changing " + path + " would break the file. " + e.problem());
        }
        if (!Objects.equals(path.find(after.root()).plain(), intended)) {
            throw new YamlException(
                    place, path + " cannot be changed without rewriting the text around it. Edit it by hand.");
        }
        return new YamlEdit(
                after,
                YamlDiff.paths(before.root(), after.root()).stream()
                        .filter(other -> !other.startsWith(path) && !path.startsWith(other))
                        .toList());
    }
}
