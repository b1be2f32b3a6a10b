package org.sweepscope.model.results;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that hold rows. Zip and gzip are unpacked before. */
final class FileFormats {
    static final FileFormat JSON = new FileFormat() {
        @Override
        public List<String> extensions() {
            return List.of(".json", ".jsonl", ".ndjson");
        }

        @Override
        public void read(InputStream in, Sink sink) throws IOException {
            JsonRows.read(in, sink::row);
        }
    };

    private static final List<FileFormat> ALL = List.of(JSON, new CsvFormat(), new ParquetFormat());

    private FileFormats() {}

    static Optional<FileFormat> of(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(format -> format.extensions().stream().anyMatch(lower::endsWith))
                .findFirst();
    }
}
