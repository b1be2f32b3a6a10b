package org.sweepscope.model.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.BiConsumer;
import org.sweepscope.model.core.SweepscopeException;

/** Streams the rows of a JSON file, which holds objects or arrays of them, each with its text as it was written. */
final class JsonRows {
    private static final int MAX_ROW_CHARS = 256 << 20;
    private static final int MAX_DEPTH = 200;
    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS) // Python writes NaN and Infinity bare.
                    .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(MAX_ROW_CHARS)
                            .build())
                    .build())
            .build();

    private JsonRows() {}

    static Row parse(String text) {
        try {
            return new Row(MAPPER.readTree(text));
        } catch (JsonProcessingException e) {
            throw new SweepscopeException("The database holds a damaged row: " + e.getOriginalMessage(), e);
        }
    }

    /** Throws {@link IOException} with the place and the cause, after every row before that place has been delivered. */
    static void read(InputStream in, BiConsumer<Row, String> rows) throws IOException {
        Recorder recorder = new Recorder(decode(in));
        try (JsonParser parser = MAPPER.createParser(recorder)) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    boolean outerArray = token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getNestingDepth() == 1;
                    if (outerArray || token == JsonToken.END_ARRAY) {
                        continue;
                    }
                    recorder.start = parser.currentTokenLocation().getCharOffset();
                    JsonNode json = MAPPER.readTree(parser);
                    rows.accept(
                            new Row(json),
                            json.isObject()
                                    ? recorder.upTo(
                                            parser.currentTokenLocation().getCharOffset() + 1)
                                    : "");
                }
            } catch (JsonProcessingException e) {
                JsonLocation place = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
                throw new IOException(
                        "invalid JSON at line " + place.getLineNr() + ", column " + place.getColumnNr() + ": "
                                + cause(e),
                        e);
            }
        }
    }

    /** Jackson's message without its advice to programmers. */
    private static String cause(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        return message.startsWith("Unexpected end-of-input")
                ? "the file ends too early"
                : message.replaceAll("(?s), from `.*`| \\((?:for|start marker|not recognized).*|: enable `.*", "");
    }

    /** UTF-8, or UTF-16 where a byte order mark says so, as after a redirection in PowerShell. */
    static Reader decode(InputStream in) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, 3);
        byte[] head = bytes.readNBytes(3);
        String mark = HexFormat.of().formatHex(head);
        if (!mark.equals("efbbbf")) {
            bytes.unread(head);
        }
        boolean wide = mark.startsWith("fffe") || mark.startsWith("feff");
        return new InputStreamReader(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    /** Keeps what the parser has read since the start of the current row, which is far cheaper than writing it anew. */
    private static final class Recorder extends Reader {
        private final Reader in;
        private char[] kept = new char[1 << 14];
        private int length;
        private long keptFrom;
        private long start;

        Recorder(Reader in) {
            this.in = in;
        }

        String upTo(long end) {
            return new String(kept, (int) (start - keptFrom), (int) (end - start));
        }

        @Override
        public int read(char[] target, int offset, int wanted) throws IOException {
            int count = in.read(target, offset, wanted);
            if (count > 0) {
                makeRoom(count);
                System.arraycopy(target, offset, kept, length, count);
                length += count;
            }
            return count;
        }

        private void makeRoom(int count) throws IOException {
            if (length + count <= kept.length) {
                return;
            }
            int done = (int) (start - keptFrom);
            length -= done;
            keptFrom = start;
            if (length + count > MAX_ROW_CHARS) {
                throw new IOException("one JSON row is larger than the limit of 256 MB");
            }
            char[] target =
                    length + count > kept.length ? new char[Math.min(MAX_ROW_CHARS, 2 * (length + count))] : kept;
            System.arraycopy(kept, done, target, 0, length);
            kept = target;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
