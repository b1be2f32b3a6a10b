package org.sweepscope.model.yaml;

import static org.sweepscope.model.yaml.PlainScanner.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.yaml.Event.Kind;

/**
 * Gives the same events as {@link Events}, several times faster, for the YAML that nearly all configs are written in:
 * block and flow collections, scalars on one line, blocks of text, anchors and comments. It gives up at anything else,
 * and at anything wrong, so the library alone decides what is an error and how it is worded.
 */
final class PlainReader {
    /** Well inside the limits on a file, which are then applied as the library streams it. */
    private static final int MAX_DEPTH = 100;

    private static final int MAX_EVENTS = 1_000_000;
    private static final int ROOT = -1;

    private final PlainScanner in;
    private final List<Event> events = new ArrayList<>();
    private int depth;

    private PlainReader(String text) {
        in = new PlainScanner(text);
    }

    static Optional<List<Event>> read(String text) {
        try {
            return Optional.of(new PlainReader(text).document());
        } catch (PlainScanner.Unusual e) {
            return Optional.empty();
        }
    }

    private List<Event> document() {
        mark(Kind.BOUNDARY);
        mark(Kind.BOUNDARY);
        in.skipHeader();
        in.skipBlank();
        content(ROOT, null, true);
        require(in.column() == PlainScanner.END);
        mark(Kind.BOUNDARY);
        mark(Kind.END_OF_TEXT);
        return events;
    }

    /** What follows a key's colon or an item's dash in a block at {@code parent}. Ends at the next line with content. */
    private void value(int parent, boolean ofKey) {
        int after = in.offset();
        boolean below = in.skipBlank();
        String anchor = null;
        if (!below && in.take('&')) {
            anchor = in.name();
            require(in.peek() <= ' ');
            below = in.skipBlank();
        }
        // A key's list may stand in the key's own column.
        if (below && in.column() <= parent && !(ofKey && in.column() == parent && in.sees('-'))) {
            require(anchor == null);
            add(new Event(Kind.PLAIN, after, after, ""));
        } else {
            content(parent, anchor, below || (!ofKey && anchor == null));
        }
    }

    private void content(int parent, @Nullable String anchor, boolean blockAllowed) {
        int column = in.column();
        char first = in.peek();
        if (in.sees('-')) {
            require(blockAllowed);
            blockList(column, anchor);
            return;
        }
        if (first == '|' || first == '>') {
            add(in.block(parent).anchored(anchor));
        } else if (first == '[' || first == '{') {
            flow(anchor);
        } else {
            Event scalar = in.scalar(false);
            if (in.takeColon(scalar)) {
                require(blockAllowed);
                blockMapping(column, anchor, scalar);
                return;
            }
            require(anchor == null || scalar.kind() != Kind.ALIAS);
            add(scalar.anchored(anchor));
        }
        require(in.skipBlank());
    }

    private void blockList(int column, @Nullable String anchor) {
        open(Kind.BLOCK_LIST, in.offset(), anchor);
        while (in.column() == column && in.sees('-')) {
            in.take('-');
            value(column, false);
        }
        require(in.column() <= column);
        close();
    }

    private void blockMapping(int column, @Nullable String anchor, Event firstKey) {
        open(Kind.BLOCK_MAPPING, firstKey.start(), anchor);
        add(firstKey);
        value(column, true);
        while (in.column() == column) {
            key(false);
            value(column, true);
        }
        require(in.column() < column);
        close();
    }

    private void key(boolean inFlow) {
        Event key = in.scalar(inFlow);
        require(in.takeColon(key));
        add(key);
    }

    private void flow(@Nullable String anchor) {
        boolean mapping = in.peek() == '{';
        char closer = mapping ? '}' : ']';
        open(mapping ? Kind.FLOW_MAPPING : Kind.FLOW_LIST, in.offset(), anchor);
        in.take(in.peek());
        in.skipBlank();
        while (!in.take(closer)) {
            if (mapping) {
                key(true);
                in.skipBlank();
            }
            if (in.peek() == '[' || in.peek() == '{') {
                flow(null);
            } else {
                add(in.scalar(true));
            }
            in.skipBlank();
            require(in.take(',') || in.peek() == closer);
            in.skipBlank();
        }
        close();
    }

    private void open(Kind kind, int start, @Nullable String anchor) {
        require(++depth <= MAX_DEPTH);
        add(new Event(kind, start, start, "", anchor, null));
    }

    private void close() {
        depth--;
        mark(Kind.END);
    }

    private void mark(Kind kind) {
        add(new Event(kind, in.offset(), in.offset(), ""));
    }

    private void add(Event event) {
        require(events.size() < MAX_EVENTS);
        events.add(event);
    }
}
