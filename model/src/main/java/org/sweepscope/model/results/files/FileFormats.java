package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sweepscope.model.results.shapes.EvalReader;
import org.sweepscope.model.results.shapes.RowReaders;

/** The kinds of file that hold rows. Archives and gzip are unpacked before. */
public final class FileFormats {
    private static final int HEAD_BYTES = 256;

    private record Json(List<String> extensions, boolean lines) implements FileFormat {
        @Override
        public void read(InputStream in, Sink sink) throws IOException {
            if (lines) {
                RecordLines.read(in, sink);
            } else {
                JsonRows.readResults(in, sink::row);
            }
        }
    }

    private static final FileFormat JSON = new Json(List.of(".json"), false);
    private static final FileFormat CSV = new CsvFormat();
    private static final FileFormat PARQUET = new ParquetFormat();
    private static final List<FileFormat> ALL =
            List.of(JSON, new Json(List.of(".jsonl", ".ndjson"), true), CSV, PARQUET, new XlsxFormat());

    private FileFormats() {}

    static Optional<FileFormat> of(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return ALL.stream()
                .filter(format -> format.extensions().stream().anyMatch(lower::endsWith))
                .findFirst();
    }

    /** Whether a reader takes a row with these keys. */
    static boolean isKnown(JsonRow row) {
        return EvalReader.accepts(row) || RowReaders.of(row).isPresent();
    }

    /** By its extension, or else by how it starts: Excel's "Unicode text" is a .txt file, and a pipe has no name. */
    public static void read(String name, InputStream in, FileFormat.Sink sink) throws IOException {
        Optional<FileFormat> named = of(name);
        if (named.isPresent()) {
            named.get().read(in, sink);
            return;
        }
        PushbackInputStream bytes = new PushbackInputStream(in, HEAD_BYTES);
        byte[] head = bytes.readNBytes(HEAD_BYTES);
        bytes.unread(head);
        String start = new String(head, StandardCharsets.ISO_8859_1).replaceAll("[^!-~]", "");
        (start.matches("|[\\[{].*") ? JSON : start.startsWith("PAR1") ? PARQUET : CSV).read(bytes, sink);
    }
}
