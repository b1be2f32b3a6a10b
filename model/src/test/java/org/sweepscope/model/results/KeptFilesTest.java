package org.sweepscope.model.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Results that were packed, wrapped or joined on their way from the cluster. */
class KeptFilesTest {
    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String name, byte[] content) throws IOException {
        return store().ingest(List.of(Files.write(temp.resolve(name), content)), Labels.NONE, Progress.NONE);
    }

    private static List<String> reasons(ImportReport report) {
        return report.skipped().stream().map(ImportReport.Note::reason).toList();
    }

    /** Names and contents in turn. A content of {@code ->NAME} makes a symbolic link, and {@code =>NAME} a hard one. */
    private static byte[] tar(String... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (int i = 0; i < files.length; i += 2) {
                String text = files[i + 1];
                byte kind = text.startsWith("->")
                        ? TarConstants.LF_SYMLINK
                        : text.startsWith("=>") ? TarConstants.LF_LINK : TarConstants.LF_NORMAL;
                byte[] content = kind == TarConstants.LF_NORMAL ? text.getBytes(UTF_8) : new byte[0];
                TarArchiveEntry entry = new TarArchiveEntry(files[i], kind, true);
                entry.setLinkName(kind == TarConstants.LF_NORMAL ? "" : text.substring(2));
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] packed(String name, byte[] tar) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = name.endsWith("xz")
                ? new XZOutputStream(bytes, new LZMA2Options(0))
                : name.endsWith("gz") ? new GZIPOutputStream(bytes) : bytes) {
            out.write(tar);
        }
        return bytes.toByteArray();
    }

    private static String rows(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(conc -> Rows.fixed("'conc':" + conc))
                .collect(Collectors.joining(",", "[", "]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.tar", "r.tar.gz", "r.tgz", "r.tar.xz"})
    void aTarIsReadWithTheNeighboursThatComeLaterInIt(String name) throws IOException {
        byte[] tar = tar(
                "./dump/benchmark_results.json",
                "[{'config_id':1,'conc':4,'isl':1024,'osl':1024,'metrics':{'tput_per_gpu':7}}]".replace('\'', '"'),
                "./dump/configs.json",
                Rows.api("", "'id':1"),
                "./dump/._configs.json",
                "from a Mac");

        assertThat(ingest(name, packed(name, tar)).skipped()).hasSize(1);
        assertThat(Rows.allPoints(store())).extracting(Point::conc).containsExactly(4);
    }

    @Test
    void aTarInAZipKeepsThePathRulesAndTheLastFileOfAName() throws IOException {
        String row = Rows.fixed();
        byte[] tar = tar(
                "../a.json",
                row,
                "/b.json",
                row,
                "c.json",
                "->d.json",
                "d.json",
                "{",
                "d.json",
                row,
                "e.json",
                "=>d.json");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("r.tgz"));
            zip.write(packed("r.tgz", tar));
        }

        ImportReport report = ingest("r.zip", bytes.toByteArray());

        assertThat(report.summary()).isEqualTo("Added 1 point; 1 duplicate; 3 skipped.");
        assertThat(reasons(report))
                .containsExactly(
                        "its path leads outside the archive",
                        "its path leads outside the archive",
                        "it is only a link; pack the file itself, as tar -h does");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.tar", "r.tgz"})
    void aTarThatIsCutShortGivesItsWholeFilesAndSaysSo(String name) throws IOException {
        byte[] whole = packed(name, tar("a.json", Rows.fixed(), "b.json", rows(2000)));

        ImportReport report = ingest(name, Arrays.copyOf(whole, whole.length / 2));

        assertThat(report.added()).isEqualTo(1);
        assertThat(reasons(report)).singleElement().asString().contains("cut short");
    }

    @Test
    void aTarThatIsDamagedOrTooLargeGivesNoRow() throws IOException {
        byte[] damaged = packed("r.tgz", tar("a.json", Rows.fixed()));
        damaged[damaged.length - 6] ^= 1;
        TarArchiveEntry huge = new TarArchiveEntry("a.json");
        huge.setSize((8L << 30) - 1);
        byte[] header = new byte[512];
        huge.writeEntryHeader(header);

        assertThat(reasons(ingest("r.tgz", damaged))).singleElement().asString().contains("damaged");
        assertThat(reasons(ingest("text.tar", rows(9).getBytes(UTF_8))))
                .containsExactly("not a tar archive, or a damaged one");
        assertThat(reasons(ingest("huge.tar", header))).containsExactly("the archive unpacks past the limit of 8 GB");
        assertThat(Rows.allPoints(store())).isEmpty();
    }

    /** The longer list is streamed. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3000})
    void rowsUnderAKeyAreTheSameAsTheBareRows(int count) throws IOException {
        String wrapped = "{\"tags\":[{\"a\":1}],\"data\":{\"rows\":" + rows(count) + "},\"next\":null}";

        ImportReport report = ingest("wrapped.json", wrapped.getBytes(UTF_8));

        assertThat(report.added()).isEqualTo(count);
        assertThat(report.skipped()).isEmpty();
        assertThat(ingest("bare.json", rows(count).getBytes(UTF_8)).added()).isZero();
    }

    @Test
    void aRowIsNotTakenForAWrapper() throws IOException {
        ingest("row.json", Rows.fixed("'earlier':" + rows(2)).getBytes(UTF_8));

        assertThat(Rows.allPoints(store())).extracting(Point::conc).containsExactly(8);
    }

    @Test
    void eachOfJoinedCsvFilesIsReadByItsOwnHeader() throws IOException {
        String joined = """
                Model,ISL,OSL,Hardware,TP,Concurrency,Throughput/GPU (tok/s)
                GLM-5,1024,1024,h200,8,4,100
                \uFEFFModel,ISL,OSL,Hardware,Concurrency,TP,Throughput/GPU (tok/s)
                GLM-5,1024,1024,h200,16,8,200
                concurrency,model,isl,osl,hardware,tp,date,throughput/gpu (tok/s)
                32,GLM-5,1024,1024,h200,8,2026-06-22,300
                """;

        assertThat(ingest("joined.csv", joined.getBytes(UTF_8)).skipped()).isEmpty();
        assertThat(Rows.allPoints(store()))
                .extracting(Point::conc, point -> point.metrics().get("tput_per_gpu"))
                .containsExactlyInAnyOrder(tuple(4, 100.0), tuple(16, 200.0), tuple(32, 300.0));
    }

    @Test
    void aRowAfterAnyNumberOfBadLinesIsRead() throws IOException {
        ImportReport report = ingest("log.jsonl", ("INFO waiting\n".repeat(1000) + Rows.fixed()).getBytes(UTF_8));

        assertThat(report.added()).isEqualTo(1);
        assertThat(reasons(report)).hasSize(201).last().asString().contains("800 rows");
    }
}
