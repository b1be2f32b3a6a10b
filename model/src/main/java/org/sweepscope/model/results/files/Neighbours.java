package org.sweepscope.model.results.files;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;

/** The files around a result file, on disk or in its archive. Names are whole, as those of the results are. */
public interface Neighbours {
    int MAX_BYTES = 16 << 20;

    Neighbours DISK = new Neighbours() {
        @Override
        public boolean has(String name) {
            return new File(name).isFile();
        }

        @Override
        public List<String> in(String folder) throws IOException {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                return files.map(file -> String.valueOf(file.getFileName()))
                        .sorted()
                        .toList();
            }
        }

        @Override
        public InputStream open(String name) throws IOException {
            return Files.newInputStream(Path.of(name));
        }
    };

    boolean has(String name);

    /** The short names of what lies in a folder, whose name ends with its separator. */
    List<String> in(String folder) throws IOException;

    InputStream open(String name) throws IOException;

    /** The rows of a small JSON file. */
    default List<JsonRow> rows(String name) throws IOException {
        List<JsonRow> rows = new ArrayList<>();
        try (InputStream in = Unpacking.gunzipped(open(name))) {
            byte[] content = in.readNBytes(MAX_BYTES + 1);
            checkSize(content.length);
            JsonRows.read(new ByteArrayInputStream(content), (row, text) -> {
                if (!row.json().isEmpty()) {
                    rows.add(row);
                }
            });
        } catch (IOException e) {
            throw new IOException("cannot read " + fileName(name) + ": " + SweepscopeException.reason(e), e);
        }
        return rows;
    }

    /** The start of a text file, in whichever encoding it was saved. */
    static String head(InputStream file, int bytes) throws IOException {
        StringWriter text = new StringWriter();
        TextInput.of(new ByteArrayInputStream(file.readNBytes(bytes))).transferTo(text);
        return text.toString();
    }

    static void checkSize(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("it is larger than the limit of 16 MB for a file that only labels results");
        }
    }

    /** With the separator at its end; empty above the root. */
    static String folderOf(String name) {
        int from = name.length() - 2;
        return name.substring(0, Math.max(name.lastIndexOf('/', from), name.lastIndexOf(File.separatorChar, from)) + 1);
    }

    static String fileName(String name) {
        return name.substring(folderOf(name).length());
    }
}
