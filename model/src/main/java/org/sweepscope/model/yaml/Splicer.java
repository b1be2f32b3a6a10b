package org.sweepscope.model.yaml;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.YamlMap.Field;

/** The smallest changes to a file's text that replace, add or remove one value, in the style around it. */
final class Splicer {
    private final Source source;
    private final String text;

    Splicer(Source source) {
        this.source = source;
        text = source.text();
    }

    Source replace(YamlNode old, @Nullable Object value) {
        Span place = old.written();
        if (old.alias() == null
                && old instanceof YamlList list
                && value instanceof List<?> items
                && !list.items().isEmpty()
                && !items.isEmpty()) {
            return replaceItems(list, items);
        }
        String replacement = FlowText.like(old, value);
        if (place.start() == place.end()) {
            return source.replace(place.start(), place.end(), " " + replacement);
        }
        // A block list may start in its key's column, where nothing else may.
        boolean blockList = old.alias() == null && old instanceof YamlList list && !list.flow();
        return source.replace(place.start(), place.end(), blockList ? "  " + replacement : replacement);
    }

    private Source replaceItems(YamlList list, List<?> values) {
        List<YamlNode> old = list.items();
        if (list.flow()) {
            int start = old.get(0).written().start();
            String separator = old.size() > 1
                            && text.substring(
                                            old.get(0).written().end(),
                                            old.get(1).written().start())
                                    .equals(",")
                    ? ","
                    : ", ";
            if (source.line(start) != source.line(list.span().end())) {
                return editItems(list, values);
            }
            String joined = values.stream().map(value -> itemText(old, value)).collect(Collectors.joining(separator));
            return source.replace(start, old.get(old.size() - 1).written().end(), joined);
        }
        return editItems(list, values);
    }

    private static String itemText(List<YamlNode> old, @Nullable Object value) {
        return old.stream()
                .filter(item -> Objects.equals(item.plain(), value))
                .findFirst()
                .map(item -> item.written().text())
                .orElseGet(() -> FlowText.like(old.get(0), value));
    }

    /** For a list of several lines: items that stay keep their lines, and so their comments. */
    private Source editItems(YamlList list, List<?> values) {
        List<YamlNode> old = list.items();
        List<String> before =
                old.stream().map(item -> FlowText.of(item.plain())).toList();
        List<String> after = values.stream().map(FlowText::of).toList();
        List<AbstractDelta<String>> deltas = DiffUtils.diff(before, after).getDeltas();
        StringBuilder edited = new StringBuilder(text);
        String newLine = source.lineBreak(list.span().start());
        String joint = list.flow() ? ", " : newLine + " ".repeat(list.span().column() - 1) + "- ";
        for (int d = deltas.size() - 1; d >= 0; d--) {
            int first = deltas.get(d).getSource().getPosition();
            int gone = deltas.get(d).getSource().size();
            int from = deltas.get(d).getTarget().getPosition();
            String added = values.subList(from, from + deltas.get(d).getTarget().size()).stream()
                    .map(value -> newItem(list, value))
                    .collect(Collectors.joining(joint));
            if (gone > 0 && !added.isEmpty()) {
                edited.replace(
                        old.get(first).written().start(),
                        old.get(first + gone - 1).written().end(),
                        added);
            } else if (gone > 0) {
                Span cut = cut(old.stream().map(YamlNode::written).toList(), first, first + gone, list.flow());
                edited.delete(cut.start(), cut.end());
            } else if (first == 0) {
                edited.insert(old.get(0).written().start(), added + joint);
            } else {
                int end = old.get(first - 1).written().end();
                edited.insert(list.flow() ? end : source.lineEnd(end), joint + added);
            }
        }
        return source.withText(edited.toString());
    }

    private String newItem(YamlList list, @Nullable Object value) {
        YamlNode model = list.items().get(0);
        if (list.flow() || !(value instanceof Map)) {
            return FlowText.like(model, value);
        }
        String newLine =
                source.lineBreak(list.span().start()) + " ".repeat(list.span().column() + 1);
        return model instanceof YamlMap map && map.flow()
                ? FlowText.of(value)
                : String.join(newLine, BlockLayout.lines(value, 1));
    }

    /** Turns an alias into a mapping that merges it and sets one key. */
    Source mergeOver(Span alias, String key, @Nullable Object value) {
        return source.replace(
                alias.start(),
                alias.end(),
                "{ <<: " + alias.text() + ", " + FlowText.of(key) + ": " + FlowText.of(value) + " }");
    }

    /**
     * Adds the field after the last of {@code after} that the mapping has, or else at its end.
     *
     * @param levels how many levels of the value are only the way to what is set, and so are written like the mapping
     */
    Source add(YamlMap map, String key, @Nullable Object value, List<String> after, int levels) {
        String field = FlowText.of(key) + ": " + FlowText.of(value);
        Optional<Integer> neighbourEnd = ownFields(map).stream()
                .filter(own -> after.contains(own.name()))
                .map(own -> own.value().written().end())
                .max(Comparator.naturalOrder());
        if (!map.flow()) {
            int at = source.lineEnd(neighbourEnd.orElse(map.span().end()));
            String newLine = source.lineBreak(at) + " ".repeat(map.span().column() - 1);
            List<String> lines = BlockLayout.field(key, value, levels);
            boolean section = map.span().column() == 1 && lines.size() > 1;
            return source.replace(at, at, (section ? newLine : "") + newLine + String.join(newLine, lines));
        }
        int at = neighbourEnd
                .or(() -> ownFields(map).stream()
                        .map(own -> own.value().written().end())
                        .max(Comparator.naturalOrder()))
                .orElse(-1);
        if (at >= 0) {
            return source.replace(at, at, ", " + field);
        }
        int open = map.span().start() + 1;
        return source.replace(open, open, " " + field + (map.fields().isEmpty() ? " " : ","));
    }

    Source remove(YamlMap map, Field field) {
        List<Span> parts = ownFields(map).stream()
                .map(own -> source.span(
                        own.key().written().start(), own.value().written().end()))
                .sorted(Comparator.comparingInt(Span::start))
                .toList();
        if (map.fields().size() == 1) {
            return replace(map, Map.of());
        }
        int index = parts.indexOf(source.span(
                field.key().written().start(), field.value().written().end()));
        return delete(cut(parts, index, index + 1, map.flow()));
    }

    /** Replaces a block mapping's {@code <<} by the fields that it brings, but one. The other lines stay as they are. */
    Source unmerge(YamlMap map, Field without) {
        String indent = " ".repeat(map.span().column() - 1);
        Matcher merge = Pattern.compile("(?m)(?:\\A|^" + indent + ")(<< *: *(\\*\\S+|\\[[^]]*]))")
                .matcher(text)
                .region(map.span().start(), map.span().end());
        List<String> lines = map.fields().stream()
                .filter(field -> field.merged() && !field.name().equals(without.name()))
                .map(field -> field.key().span().text() + ": "
                        + FlowText.like(field.value(), field.value().plain()))
                .toList();
        if (!merge.find() || map.fields().size() == 1) {
            Map<String, @Nullable Object> rest = map.plain();
            rest.remove(without.name());
            return replace(map, rest);
        }
        return source.replace(
                merge.start(1), merge.end(1), String.join(source.lineBreak(merge.start(1)) + indent, lines));
    }

    Source remove(YamlList list, int index) {
        List<Span> parts = list.items().stream()
                .map(item -> list.flow() ? item.written() : fromDash(item))
                .toList();
        return delete(cut(parts, index, index + 1, list.flow()));
    }

    /** An item may start on a line after its dash, which then has only an anchor or a comment. */
    private Span fromDash(YamlNode item) {
        int start = item.written().start();
        int line = source.lineStart(start);
        while (line > 1 && !text.substring(line, start).stripLeading().startsWith("-")) {
            line = source.lineStart(line - 1);
        }
        return source.span(text.indexOf('-', line), item.written().end());
    }

    /** Lines that stood between empty lines take one of those with them. */
    private Source delete(Span cut) {
        int start = cut.start();
        int end = cut.end();
        boolean wholeLines = start == source.lineStart(start) && source.line(start) > 1;
        int above = wholeLines ? source.lineStart(start - 1) : start;
        if (wholeLines && source.lineEnd(above) == above && source.lineEnd(end) == end) {
            start = above;
        }
        // A file that ended without a line break still does.
        if (wholeLines && end == text.length() && !text.endsWith("\n") && !text.endsWith("\r")) {
            start = source.lineEnd(source.lineStart(start - 1));
        }
        return source.replace(start, end, "");
    }

    /** The text to delete with the parts from {@code from} up to {@code to}: their commas, or their whole lines. */
    private Span cut(List<Span> parts, int from, int to, boolean flow) {
        int start = parts.get(from).start();
        int end = parts.get(to - 1).end();
        boolean followed = to < parts.size();
        if (flow) {
            return followed
                    ? source.span(start, parts.get(to).start())
                    : source.span(from > 0 ? parts.get(from - 1).end() : start, end);
        }
        int lineStart = source.lineStart(start);
        // The first field of a list item shares its line with the dash, which must stay.
        if (followed
                && text.substring(lineStart, start).contains("-")
                && text.substring(
                                source.lineStart(parts.get(to).start()),
                                parts.get(to).start())
                        .isBlank()) {
            return source.span(start, parts.get(to).start());
        }
        return source.span(lineStart, source.nextLineStart(end));
    }

    private static List<Field> ownFields(YamlMap map) {
        return map.fields().stream().filter(field -> !field.merged()).toList();
    }
}
