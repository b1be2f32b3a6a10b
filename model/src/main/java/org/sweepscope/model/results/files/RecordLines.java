package org.sweepscope.model.results.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sweepscope.model.results.shapes.AiperfRecords;

/**
 * Reads JSON lines. AIPerf's records reach gigabytes, so they are parsed in blocks on all cores, and only for the keys that are
 * used. Any other file, and a block that holds anything else, is left to {@link JsonRows}.
 */
final class RecordLines {
    private static final int BLOCK = 256 << 10;

    private final FileFormat.Sink sink;
    private long lines;

    private RecordLines(FileFormat.Sink sink) {
        this.sink = sink;
    }

    static void read(InputStream in, FileFormat.Sink sink) throws IOException {
        try {
            new RecordLines(sink).readBlocks(in);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void readBlocks(InputStream in) throws IOException {
        InOrder blocks = new InOrder();
        byte[] rest = {};
        for (boolean first = true; ; first = false) {
            byte[] block = Arrays.copyOf(rest, BLOCK);
            int filled = rest.length;
            InputStream after = in;
            try {
                for (int count = 0; count >= 0 && filled < BLOCK; filled += Math.max(0, count)) {
                    count = in.read(block, filled, BLOCK - filled);
                }
            } catch (IOException e) {
                after = failing(e);
            }
            int end = lineEnd(block, filled);
            if (filled < BLOCK || end == 0 || (first && records(block, end).isEmpty())) {
                blocks.finish();
                JsonRows.readLines(
                        new SequenceInputStream(new ByteArrayInputStream(block, 0, filled), after), sink, lines);
                return;
            }
            rest = Arrays.copyOfRange(block, end, filled);
            blocks.add(end, () -> {
                List<JsonRow> records = records(block, end);
                long count = 0;
                for (int at = 0; at < end; at++) {
                    count += block[at] == '\n' ? 1 : 0;
                }
                long own = count;
                return () -> deliver(records, block, end, own);
            });
        }
    }

    /** So that the rows before a failure are still read. */
    private static InputStream failing(IOException failure) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                throw failure;
            }

            @Override
            public int read(byte[] target, int offset, int wanted) throws IOException {
                throw failure;
            }
        };
    }

    private static int lineEnd(byte[] block, int filled) {
        int end = filled;
        while (end > 0 && block[end - 1] != '\n') {
            end--;
        }
        return end;
    }

    private void deliver(List<JsonRow> records, byte[] block, int end, long itsLines) {
        records.forEach(record -> sink.row(record, ""));
        if (records.isEmpty()) {
            try {
                JsonRows.readLines(new ByteArrayInputStream(block, 0, end), sink, lines);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        lines += itsLines;
    }

    /** Empty unless the block is nothing but valid records. */
    private static List<JsonRow> records(byte[] block, int end) {
        List<JsonRow> records = new ArrayList<>();
        try (JsonParser parser = JsonRows.parser(block, end)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                JsonRow record = new JsonRow(usedKeys(parser, true));
                if (!AiperfRecords.isRecord(record)) {
                    return List.of();
                }
                records.add(record);
            }
            return parser.currentToken() == null ? records : List.of();
        } catch (IOException reportedByJsonRows) {
            return List.of();
        }
    }

    private static ObjectNode usedKeys(JsonParser parser, boolean outermost) throws IOException {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (!AiperfRecords.KEYS.contains(name)) {
                parser.skipChildren();
            } else if (outermost && token == JsonToken.START_OBJECT && !name.equals("error")) {
                object.set(name, usedKeys(parser, false));
            } else {
                object.set(name, new RowTree(parser, null, null).read());
            }
        }
        return object;
    }
}
