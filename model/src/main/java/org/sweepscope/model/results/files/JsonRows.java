package org.sweepscope.model.results.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;

/** Streams the rows of a JSON file, which holds objects or arrays of them, each with its text as it was written. */
public final class JsonRows {
    private static final int MAX_DEPTH = 200;
    private static final ObjectReader READER = Json.mapper()
            .reader()
            .with(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS) // Python writes NaN and Infinity bare.
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA) // Left behind when a row is deleted by hand.
                    .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build());

    private final RowRecorder input;
    private final BiConsumer<JsonRow, String> rows;

    /** The lines before those that the current parser counts. */
    private long linesPassed;

    /** By the current parser's count. */
    private int rowLine = 1;

    /** Whether the next outermost object may wrap rows. Once one does not, no other is searched. */
    private boolean mayWrap;

    /** Whether the rows of a long list in the current outermost object were delivered while it was read. */
    private boolean streamed;

    private JsonRows(InputStream in, BiConsumer<JsonRow, String> rows, boolean mayWrap) throws IOException {
        this.mayWrap = mayWrap;
        this.input = new RowRecorder(TextInput.of(in));
        this.rows = rows;
    }

    public static JsonRow parse(String text) {
        try {
            return new JsonRow(READER.readTree(text));
        } catch (JsonProcessingException e) {
            throw new SweepscopeException("The database holds a damaged row: " + e.getOriginalMessage(), e);
        }
    }

    static JsonParser parser(byte[] text, int length) throws IOException {
        return READER.createParser(text, 0, length);
    }

    /** Throws {@link IOException} with the place and the cause, after every row before that place has been delivered. */
    public static void read(InputStream in, BiConsumer<JsonRow, String> rows) throws IOException {
        new JsonRows(in, rows, false).readWhole();
    }

    /** As {@link #read}, but an object that only wraps rows gives those. */
    static void readResults(InputStream in, BiConsumer<JsonRow, String> rows) throws IOException {
        new JsonRows(in, rows, true).readWhole();
    }

    private void readWhole() throws IOException {
        Optional<String> mistake = readUpToMistake(false);
        if (mistake.isPresent()) {
            throw new IOException(mistake.get());
        }
    }

    /** Where each row has a line of its own, an invalid one hides no other. */
    static void readLines(InputStream in, FileFormat.Sink sink, long linesBefore) throws IOException {
        JsonRows file = new JsonRows(in, sink::row, true);
        file.linesPassed = linesBefore;
        for (Optional<String> mistake = file.readUpToMistake(true);
                mistake.isPresent();
                mistake = file.readUpToMistake(true)) {
            OptionalInt passed = file.input.resumeAtNextLine();
            if (passed.isEmpty()) {
                throw new IOException(mistake.get());
            }
            sink.broken(mistake.get());
            file.linesPassed += file.rowLine - 1 + passed.getAsInt();
            file.rowLine = 1;
        }
    }

    private Optional<String> readUpToMistake(boolean lines) throws IOException {
        try (JsonParser parser = READER.createParser(input)) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    boolean outerArray = token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getNestingDepth() == 1;
                    if (mayWrap
                            && token == JsonToken.START_OBJECT
                            && parser.getParsingContext().getNestingDepth() == 1) {
                        readOutermost(parser);
                    } else if (!outerArray && token != JsonToken.END_ARRAY) {
                        readRow(parser);
                    }
                }
                return Optional.empty();
            } catch (JsonProcessingException e) {
                JsonLocation place = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
                // A line that is cut short is only found out on the next one.
                boolean cutShort =
                        lines && parser.getParsingContext().getNestingDepth() > 0 && place.getLineNr() > rowLine;
                return Optional.of("invalid JSON at line "
                        + (cutShort
                                ? (linesPassed + rowLine) + ": the line ends too early"
                                : (linesPassed + place.getLineNr()) + ", column " + place.getColumnNr() + ": "
                                        + cause(e)));
            }
        }
    }

    private void readRow(JsonParser parser) throws IOException {
        startAt(parser.currentTokenLocation());
        RowTree tree = new RowTree(parser, input, null);
        deliver(parser, tree, tree.read());
    }

    private void readOutermost(JsonParser parser) throws IOException {
        startAt(parser.currentTokenLocation());
        streamed = false;
        RowTree tree = new RowTree(parser, input, start -> streamRest(parser, start));
        JsonNode json = tree.read();
        List<JsonNode> wrapped = WrappedRows.in(json);
        mayWrap = streamed || !wrapped.isEmpty();
        if (mayWrap) {
            startAt(parser.currentLocation());
            deliverAll(wrapped);
        } else {
            deliver(parser, tree, json);
        }
    }

    private boolean streamRest(JsonParser parser, JsonNode start) throws IOException {
        if (!WrappedRows.holdsRows(start)) {
            return false;
        }
        streamed = true;
        deliverAll(start);
        do {
            readRow(parser);
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return true;
    }

    private void deliverAll(Iterable<JsonNode> wrapped) {
        wrapped.forEach(json -> rows.accept(new JsonRow(json), json.toString()));
    }

    private void deliver(JsonParser parser, RowTree tree, JsonNode json) {
        JsonLocation end = parser.currentLocation();
        String text = !json.isObject()
                ? ""
                : tree.thinned()
                        ? json.toString()
                        : input.rowUpTo(end.getCharOffset()).orElseGet(json::toString);
        startAt(end);
        rows.accept(new JsonRow(json), text);
    }

    private void startAt(JsonLocation place) {
        input.startRow(place.getCharOffset());
        rowLine = place.getLineNr();
    }

    /** The place and the cause, for a file that another parser read. */
    public static String mistake(JsonProcessingException e) {
        JsonLocation place = e.getLocation();
        return "invalid JSON" + (place == null ? "" : " at line " + place.getLineNr()) + ": " + cause(e);
    }

    /** Jackson's message without its advice to programmers. */
    private static String cause(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        if (message.startsWith("Document nesting depth")) {
            return "it is nested past the limit of " + MAX_DEPTH + " levels";
        }
        return message.startsWith("Unexpected end-of-input")
                ? "the file ends too early"
                : message.replaceAll("(?s), from `[^)]*| \\((?:for|start marker|not recognized).*|: enable `.*", "");
    }
}
