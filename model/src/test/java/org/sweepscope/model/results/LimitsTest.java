package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.ResultFiles;
import org.sweepscope.model.results.store.Child;

class LimitsTest {
    private static final int MB = 1 << 20;
    private static final String OPEN_ROW = Rows.fixed().replaceFirst("}$", ",");

    @TempDir
    Path temp;

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Gzip members can be joined, so a huge file is made at once. */
    private Path huge(String name, String start, String repeated, int megabytes, String end) throws IOException {
        byte[] megabyte = gzip(repeated.repeat(MB / repeated.length()));
        try (OutputStream out = Files.newOutputStream(temp.resolve(name))) {
            out.write(gzip(start));
            for (int i = 0; i < megabytes; i++) {
                out.write(megabyte);
            }
            out.write(gzip(end));
        }
        return temp.resolve(name);
    }

    private static byte[] zip(byte[] content, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(content);
            }
        }
        return bytes.toByteArray();
    }

    /** Rewrites the size that the archive's directory states for each entry. */
    private static byte[] stating(long size, byte[] zip) {
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + 28 < zip.length; at++) {
            if (bytes.getInt(at) == 0x02014b50) {
                bytes.putInt(at + 24, (int) size);
            }
        }
        return zip;
    }

    @Test
    void hugeInputIsReadOrRefusedInLittleMemory() throws Exception {
        byte[] row = Rows.fixed().getBytes(StandardCharsets.UTF_8);
        Files.createDirectory(temp.resolve("dump"));
        huge("dump/configs.json.gz", "[", "{\"id\":1},", 64, "{}]");
        Map<Path, String> expected = new LinkedHashMap<>();
        expected.put(huge("text.json.gz", OPEN_ROW + "\"log\":\"", "a", 260, "\"}"), "limit of 256 MB");
        expected.put(huge("log.json.gz", OPEN_ROW + "\"log\":\"", "a\\\"b", 60, "\"}"), "Added 1 point.");
        expected.put(
                huge("lists.json.gz", OPEN_ROW + "\"itls\":[", "[0.125,0.25,{}],", 30, "[]],\"conc\":2}"),
                "Added 1 point.");
        expected.put(huge("fields.json.gz", OPEN_ROW, "\"a\":1,", 10, "\"b\":1}"), "limit of 32 MB");
        expected.put(huge("bomb.json.gz", Rows.fixed("'conc':3"), " ", 10_000, ""), "limit of 8 GB");
        expected.put(huge("deep.json.gz", "", "{\"a\":[", 10, ""), "limit of 200 levels");
        expected.put(huge("quote.csv.gz", "Concurrency,Total Token Throughput\n\"", "4,1\n", 100, ""), "limit of 1 MB");
        expected.put(huge("cells.csv.gz", "Concurrency,Total Token Throughput\n", "4,", 100, ""), "limit of 1 MB");
        expected.put(Rows.write(temp.resolve("dump/benchmark_results.json"), "{}"), "limit of 16 MB");
        expected.put(
                Files.write(temp.resolve("bomb.zip"), stating(3L << 30, zip(row, "a.json", "b.json", "c.json"))),
                "limit of 8 GB");
        expected.put(
                Files.write(temp.resolve("liar.zip"), stating(10, zip(new byte[MB], "a.json"))),
                "size or checksum is wrong");
        expected.put(
                Files.write(temp.resolve("nested.zip"), zip(zip(zip(zip(row, "a.json"), "c.zip"), "b.zip"), "a.zip")),
                "limit of 3");

        try (Child child = new Child(temp, Imports.class, expected.keySet().toArray())) {
            assertThat(child.finish())
                    .zipSatisfy(
                            expected.values(),
                            (outcome, part) -> assertThat(outcome).contains(part));
        }
        assertThat(Rows.allPoints(new ResultStore(temp.resolve("results.duckdb"))))
                .extracting(Point::conc)
                .containsExactly(8, 2);
    }

    /** Prints what became of each file. */
    static final class Imports {
        private Imports() {}

        public static void main(String[] args) {
            ResultStore store = new ResultStore(Path.of(args[0]).resolveSibling("results.duckdb"));
            for (String file : args) {
                ImportReport report = store.ingest(List.of(Path.of(file)), Labels.NONE, Progress.NONE);
                System.out.println(report.summary() + " " + report.skipped());
            }
        }
    }

    /** The files that are read and the reasons for the others, with a limit of 3 MB standing in for 8 GB. */
    private static List<String> visit(Path archive) {
        List<String> seen = new ArrayList<>();
        ResultFiles.Visitor visitor = new ResultFiles.Visitor() {
            @Override
            public void document(String name, InputStream content, Neighbours files) {
                seen.add(Neighbours.fileName(name));
            }

            @Override
            public void skipped(String name, String reason) {
                seen.add(reason);
            }
        };
        new ResultFiles(visitor, Progress.NONE, 3 * MB).visit(List.of(archive));
        return seen;
    }

    @Test
    void gzipCountsTowardsTheLimitBeforeARowIsRead() throws IOException {
        Path many = Files.write(
                temp.resolve("many.zip"), zip(gzip(" ".repeat(2 * MB)), "a.json.gz", "b.json.gz", "c.json.gz"));

        assertThat(visit(huge("one.json.gz", Rows.fixed(), " ", 4, "")))
                .containsExactly("the archive unpacks past the limit of 8 GB");
        assertThat(visit(many)).containsExactly("a.json.gz", "the archive unpacks past the limit of 8 GB");
    }

    @Test
    void takesNoNumberFromAGzipFileWhoseChecksumIsWrong() throws IOException {
        byte[] bytes = gzip(Rows.fixed());
        bytes[bytes.length - 6] ^= 1;

        assertThat(visit(Files.write(temp.resolve("a.json.gz"), bytes)))
                .singleElement()
                .asString()
                .contains("damaged");
    }

    @Test
    void aPathThatLeavesItsArchiveIsRefused() throws IOException {
        byte[] zip = zip(
                new byte[1],
                "../a.json",
                "x/../../b.json",
                "/c.json",
                "C:\\d.json",
                "x\\..\\..\\e.json",
                "a..b/f.json");

        assertThat(visit(Files.write(temp.resolve("paths.zip"), zip)))
                .containsExactlyElementsOf(Stream.concat(
                                Collections.nCopies(5, "its path leads outside the archive").stream(),
                                Stream.of("f.json"))
                        .toList());
    }

    @Test
    void aCancellationStopsAnImportInsideOneFile() throws IOException {
        Path file = Rows.write(
                temp.resolve("long.json"),
                Collections.nCopies(5000, Rows.fixed()).toArray(String[]::new));
        List<String> messages = new ArrayList<>();
        ResultStore store = new ResultStore(temp.resolve("results.duckdb"));
        Progress progress = new Progress() {
            private int asked;

            @Override
            public void report(double fraction, String message) {
                messages.add(message);
            }

            @Override
            public boolean cancelled() {
                return ++asked > 100;
            }
        };

        assertThatThrownBy(() -> store.ingest(List.of(file), Labels.NONE, progress))
                .isInstanceOf(CancellationException.class);
        assertThat(messages).as("it stopped within the first megabyte").containsExactly("Importing long.json");
        assertThat(store.imports()).isEmpty();
    }
}
