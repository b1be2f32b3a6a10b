package org.sweepscope.model.yaml;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.sweepscope.model.yaml.YamlDocument.RepeatedKey;
import org.sweepscope.model.yaml.YamlMap.Field;

/** Builds the tree from parser events. The library's own composer forgets where an alias stands. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 200;
    private static final long MAX_NODES = 5_000_000;
    private static final String STANDARD_TAG = "tag:yaml.org,2002:";

    /** With the number of nodes and levels that an alias to it expands to. */
    private record Anchored(YamlNode node, long size, int height) {}

    private final Source source;
    private final Events events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final List<RepeatedKey> repeated = new ArrayList<>();
    private long nodes;
    private int deepest;

    private TreeBuilder(Source source) {
        this.source = source;
        events = new Events(source);
    }

    static YamlDocument build(Source source) {
        requireFewEnoughValues(source);
        return new TreeBuilder(source).document();
    }

    /** Counts a file that may be past the limit without any alias, since its tree would fill the memory before that. */
    private static void requireFewEnoughValues(Source source) {
        // Each of these characters starts at most a key, a value and the mapping around them.
        if (source.text().length() < MAX_NODES / 3
                || source.text().chars().filter(c -> ",:?-[{".indexOf(c) >= 0).count() < MAX_NODES / 3) {
            return;
        }
        TreeBuilder counter = new TreeBuilder(source);
        int depth = 0;
        for (Event event = counter.events.next(); !(event instanceof StreamEndEvent); event = counter.events.next()) {
            if (event instanceof CollectionEndEvent) {
                depth--;
            } else if (event instanceof NodeEvent) {
                counter.count(event, 1, event instanceof CollectionStartEvent ? ++depth : depth + 1);
            }
        }
    }

    private YamlDocument document() {
        events.next(); // Start of the stream.
        if (events.next() instanceof StreamEndEvent) {
            return new YamlDocument(source, new YamlNode.Absent(source.start()), List.of());
        }
        YamlNode root = node((NodeEvent) events.next(), 1);
        events.next(); // End of the document.
        Event after = events.next();
        if (!(after instanceof StreamEndEvent)) {
            throw new YamlException(span(after), "A second document starts here; the file may hold only one.");
        }
        return new YamlDocument(source, root, List.copyOf(repeated));
    }

    private YamlNode node(NodeEvent event, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        long nodesBefore = nodes;
        int deepestBefore = deepest;
        deepest = 0;
        count(event, 1, depth);
        YamlNode node =
                event instanceof ScalarEvent scalar ? scalar(scalar) : collection((CollectionStartEvent) event, depth);
        String anchor = event.getAnchor().map(Anchor::getValue).orElse(null);
        if (anchor != null && anchors.put(anchor, new Anchored(node, nodes - nodesBefore, deepest - depth)) != null) {
            throw new YamlException(span(event), "The anchor &" + anchor + " is defined twice, which PyYAML refuses.");
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void count(Event event, long added, int depth) {
        nodes += added;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw new YamlException(span(event), "Nesting is deeper than the limit of 200 levels.");
        }
        if (nodes > MAX_NODES) {
            throw new YamlException(
                    span(event), "With aliases expanded, the file is past the limit of 5 million values.");
        }
    }

    private YamlNode alias(AliasEvent event, int depth) {
        String name = event.getAlias().getValue();
        Anchored target = anchors.get(name);
        if (target == null) {
            throw new YamlException(
                    span(event), "The alias *" + name + " has no complete anchor &" + name + " before it.");
        }
        count(event, target.size(), depth + target.height());
        if (target.node() instanceof YamlMap map) {
            return new YamlMap(map.byName(), map.flow(), map.span(), span(event));
        }
        if (target.node() instanceof YamlList list) {
            return new YamlList(list.items(), list.flow(), list.span(), span(event));
        }
        YamlScalar scalar = (YamlScalar) target.node();
        return new YamlScalar(scalar.value(), scalar.content(), scalar.span(), span(event));
    }

    private YamlScalar scalar(ScalarEvent event) {
        int end = events.end(event);
        int start = skipProperties(events.start(event), end);
        while (end > start && Character.isWhitespace(source.text().charAt(end - 1))) {
            end--; // A block scalar's text runs over the line breaks after it.
        }
        Span span = source.span(start, end);
        String content = event.getValue();
        String tag = event.getTag().orElse(null);
        Object value =
                tag != null ? tagged(tag, content, span) : event.isPlain() ? ScalarTypes.resolve(content) : content;
        return new YamlScalar(value, content, span, null);
    }

    private static @Nullable Object tagged(String tag, String content, Span span) {
        Object value = ScalarTypes.resolve(content);
        String type = tag.replace(STANDARD_TAG, "!!");
        if (type.equals("!!str")) {
            return content;
        }
        if (type.equals("!!float")
                && (value instanceof Number
                        || ScalarTypes.DECIMAL.matcher(content).matches())) {
            return value instanceof Number number ? number.doubleValue() : Double.parseDouble(content);
        }
        boolean fits = switch (type) {
            case "!" -> true;
            case "!!null" -> value == null;
            case "!!int" -> value instanceof Long || value instanceof BigInteger;
            case "!!bool" -> value instanceof Boolean;
            case "!!timestamp" -> value instanceof YamlScalar.Timestamp;
            default -> false;
        };
        if (!fits) {
            throw new YamlException(span, "The value cannot be read with the tag " + type + ".");
        }
        return value;
    }

    private YamlNode collection(CollectionStartEvent open, int depth) {
        String tag = open.getTag().orElse(null);
        if (tag != null && !tag.startsWith(STANDARD_TAG)) {
            throw new YamlException(span(open), "The tag " + tag + " is not one of YAML's own.");
        }
        List<YamlNode> children = new ArrayList<>();
        Event event = events.next();
        for (; !(event instanceof CollectionEndEvent); event = events.next()) {
            children.add(node((NodeEvent) event, depth + 1));
        }
        boolean flow = open.isFlow();
        // A block's closing event lies after the comments that follow it.
        int end = flow
                ? events.end(event)
                : children.get(children.size() - 1).written().end();
        Span span = source.span(skipProperties(events.start(open), events.end(open)), end);
        return open instanceof MappingStartEvent
                ? new YamlMap(fields(children), flow, span, null)
                : new YamlList(List.copyOf(children), flow, span, null);
    }

    private Map<String, Field> fields(List<YamlNode> keysAndValues) {
        Map<String, Field> merged = new LinkedHashMap<>(0);
        Map<String, Field> own = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            if (!(keysAndValues.get(i) instanceof YamlScalar key)) {
                throw new YamlException(
                        keysAndValues.get(i).written(), "A key must be a single value, not a list or mapping.");
            }
            YamlNode value = keysAndValues.get(i + 1);
            if (key.content().equals("<<") && key.span().text().equals("<<")) {
                merge(value, merged);
                continue;
            }
            Field field = new Field(key, value, false);
            Field lost = own.put(field.name(), field);
            if (lost != null) {
                repeated.add(new RepeatedKey(lost, field));
            }
        }
        if (merged.isEmpty()) {
            return Collections.unmodifiableMap(own);
        }
        merged.putAll(own);
        return Collections.unmodifiableMap(merged);
    }

    /** Of several merged mappings the first wins. */
    private static void merge(YamlNode value, Map<String, Field> into) {
        List<YamlNode> sources = value instanceof YamlList ? value.items() : List.of(value);
        for (int i = sources.size() - 1; i >= 0; i--) {
            if (!(sources.get(i) instanceof YamlMap map)) {
                throw new YamlException(sources.get(i).written(), "<< needs a mapping, or a list of mappings.");
            }
            map.byName().forEach((name, field) -> into.put(name, new Field(field.key(), field.value(), true)));
        }
    }

    /** Steps over an {@code &anchor} or {@code !tag}, and the comments between it and its value. */
    private int skipProperties(int start, int end) {
        String text = source.text();
        int at = start;
        while (at < end && "&!#".indexOf(text.charAt(at)) >= 0) {
            at = text.charAt(at) == '#' ? source.lineEnd(at) : at;
            while (at < end && !Character.isWhitespace(text.charAt(at))) {
                at++;
            }
            while (at < end && Character.isWhitespace(text.charAt(at))) {
                at++;
            }
        }
        return Math.min(at, end);
    }

    private Span span(Event event) {
        return source.span(events.start(event), events.end(event));
    }
}
