package org.sweepscope.model.yaml;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.Event.Kind;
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
    private final Supplier<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final List<RepeatedKey> repeated = new ArrayList<>();
    private long nodes;
    private int deepest;

    private TreeBuilder(Source source, Supplier<Event> events) {
        this.source = source;
        this.events = events;
    }

    /** Empty unless the text is valid, and of the kind that {@link PlainReader} takes. */
    static Optional<YamlDocument> ofPlain(Source source) {
        try {
            return PlainReader.read(source.text())
                    .map(events -> new TreeBuilder(source, events.iterator()::next).build());
        } catch (YamlException wrong) {
            return Optional.empty();
        }
    }

    static YamlDocument ofAny(Source source) {
        return new TreeBuilder(source, new Events(source)::next).build();
    }

    /** Counts a file that may be past the limit without any alias, since its tree would fill the memory before that. */
    static void requireFewEnoughValues(Source source) {
        // Each of these characters starts at most a key, a value and the mapping around them.
        if (source.text().length() < MAX_NODES / 3
                || source.text().chars().filter(c -> ",:?-[{".indexOf(c) >= 0).count() < MAX_NODES / 3) {
            return;
        }
        Events events = new Events(source);
        TreeBuilder counter = new TreeBuilder(source, events::next);
        int depth = 0;
        for (Event event = events.next(); event.kind() != Kind.END_OF_TEXT; event = events.next()) {
            switch (event.kind()) {
                case END -> depth--;
                case PLAIN, STRING, ALIAS -> counter.count(event, 1, depth + 1);
                case BLOCK_MAPPING, FLOW_MAPPING, BLOCK_LIST, FLOW_LIST -> counter.count(event, 1, ++depth);
                default -> {}
            }
        }
    }

    private YamlDocument build() {
        skip(); // Start of the stream.
        if (events.get().kind() == Kind.END_OF_TEXT) {
            return new YamlDocument(source, new YamlNode.Absent(source.start()), List.of());
        }
        YamlNode root = node(events.get(), 1);
        skip(); // End of the document.
        Event after = events.get();
        if (after.kind() != Kind.END_OF_TEXT) {
            throw new YamlException(span(after), "A second document starts here; the file may hold only one.");
        }
        return new YamlDocument(source, root, List.copyOf(repeated));
    }

    private void skip() {
        Event unused = events.get();
    }

    private YamlNode node(Event event, int depth) {
        if (event.kind() == Kind.ALIAS) {
            return alias(event, depth);
        }
        long nodesBefore = nodes;
        int deepestBefore = deepest;
        deepest = 0;
        count(event, 1, depth);
        YamlNode node =
                event.kind() == Kind.PLAIN || event.kind() == Kind.STRING ? scalar(event) : collection(event, depth);
        String anchor = event.anchor();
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

    private YamlNode alias(Event event, int depth) {
        String name = event.text();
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

    private YamlScalar scalar(Event event) {
        int end = event.end();
        int start = skipProperties(event.start(), end);
        while (end > start && Character.isWhitespace(source.text().charAt(end - 1))) {
            end--; // A block scalar's text runs over the line breaks after it.
        }
        Span span = source.span(start, end);
        String content = event.text();
        String tag = event.tag();
        Object value = tag != null
                ? tagged(tag, content, span)
                : event.kind() == Kind.PLAIN ? ScalarTypes.resolve(content) : content;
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

    private YamlNode collection(Event open, int depth) {
        String tag = open.tag();
        if (tag != null && !tag.startsWith(STANDARD_TAG)) {
            throw new YamlException(span(open), "The tag " + tag + " is not one of YAML's own.");
        }
        List<YamlNode> children = new ArrayList<>();
        Event event = events.get();
        for (; event.kind() != Kind.END; event = events.get()) {
            children.add(node(event, depth + 1));
        }
        boolean flow = open.kind() == Kind.FLOW_MAPPING || open.kind() == Kind.FLOW_LIST;
        // A block's closing event lies after the comments that follow it.
        int end =
                flow ? event.end() : children.get(children.size() - 1).written().end();
        Span span = source.span(skipProperties(open.start(), open.end()), end);
        return open.kind() == Kind.BLOCK_MAPPING || open.kind() == Kind.FLOW_MAPPING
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
        return source.span(event.start(), event.end());
    }
}
