package org.sweepscope.model.results.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds one row's tree within a bounded amount of memory. What makes a real row huge are lists of single requests and
 * pasted logs, which hold no metric, so those are left out of it.
 */
final class RowTree {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final int MAX_STRING_CHARS = 1 << 20;

    /** Roughly the bytes of a node, and of the whole tree before lists are left out. */
    private static final int NODE_WEIGHT = 64;

    private static final int MAX_WEIGHT = 16 << 20;

    /** Well below the weight at which lists are left out, so that the items read until then are whole. */
    private static final int LONG_LIST_WEIGHT = 1 << 20;

    private static final Set<String> TEXTS_OF_REQUESTS =
            Set.of("generated_texts", "request_inputs", "response_outputs");

    /** Is offered each long list that may hold wrapped rows, which need not fit in memory together. */
    interface LongLists {
        /** The parser is at the item after {@code start}. True if the list was taken, and read to its end. */
        boolean take(JsonNode start) throws IOException;
    }

    private final @Nullable LongLists longLists;
    private final JsonParser parser;
    private final @Nullable RowRecorder input;
    private long weight;
    private boolean thinned;
    private boolean inChunkGaps;

    /** {@code input} is null for a text that is in memory already. */
    RowTree(JsonParser parser, @Nullable RowRecorder input, @Nullable LongLists longLists) {
        this.longLists = longLists;
        this.parser = parser;
        this.input = input;
    }

    /** Whether something was left out. */
    boolean thinned() {
        return thinned;
    }

    /** The value that starts at the parser's current token. */
    JsonNode read() throws IOException {
        weight += NODE_WEIGHT;
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY ->
                inChunkGaps && parser.getParsingContext().getParent().inArray() ? sum() : array();
            case VALUE_STRING -> string();
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_NUMBER_INT -> whole();
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private JsonNode object() throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            weight += name.length();
            object.set(name, token.isStructStart() ? container(name) : read());
            if (weight > 2 * MAX_WEIGHT) {
                throw new IOException("one JSON row holds more than the limit of 32 MB outside its lists");
            }
        }
        return object;
    }

    /** Leaves room for the single requests of a client: their texts go, and of their chunks only the time in all stays. */
    private JsonNode container(String name) throws IOException {
        if (TEXTS_OF_REQUESTS.contains(name)) {
            thinned = true;
            parser.skipChildren();
            return NODES.arrayNode();
        }
        inChunkGaps = name.equals("itls");
        JsonNode value = read();
        inChunkGaps = false;
        if (!name.equals("response_timestamps") || value.size() <= 2 || !value.isArray()) {
            return value;
        }
        thinned = true;
        weight -= (value.size() - 2L) * NODE_WEIGHT;
        return NODES.arrayNode().add(value.get(0)).add(value.get(value.size() - 1));
    }

    private JsonNode sum() throws IOException {
        double sum = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            sum += parser.getValueAsDouble(Double.NaN);
            parser.skipChildren();
        }
        thinned = true;
        return NODES.numberNode(sum);
    }

    /** Whole or empty, as a part would pass for the whole. */
    private JsonNode array() throws IOException {
        long before = weight;
        ArrayNode array = NODES.arrayNode();
        LongLists taker = longLists != null && mayHoldRows(parser.getParsingContext()) ? longLists : null;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (taker != null && weight - before > LONG_LIST_WEIGHT) {
                if (taker.take(array)) {
                    weight = before;
                    return NODES.arrayNode();
                }
                taker = null;
            }
            if (weight > MAX_WEIGHT) {
                skipRest();
                break;
            }
            array.add(read());
        }
        if (weight <= MAX_WEIGHT) {
            return array;
        }
        thinned = true;
        // A list inside a list stays charged, so that the outer one goes too.
        weight = parser.getParsingContext().inArray() ? weight : before;
        return NODES.arrayNode();
    }

    private static boolean mayHoldRows(JsonStreamContext list) {
        return list.getParent().inObject() && list.getNestingDepth() <= WrappedRows.MAX_KEYS + 1;
    }

    private void skipRest() throws IOException {
        do {
            parser.skipChildren();
        } while (parser.nextToken() != JsonToken.END_ARRAY);
    }

    private JsonNode string() throws IOException {
        if (input != null && !input.stringEndsWithin(parser.currentLocation().getCharOffset(), MAX_STRING_CHARS)) {
            thinned = true;
            return NODES.textNode("(a text of more than 1 MB)");
        }
        String text = parser.getText();
        weight += text.length();
        return NODES.textNode(text);
    }

    private JsonNode whole() throws IOException {
        return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                ? NODES.numberNode(parser.getBigIntegerValue())
                : NODES.numberNode(parser.getLongValue());
    }
}
