package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.files.JsonRows;

class IngestFilesTest {
    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(Path... paths) {
        return store().ingest(List.of(paths), Labels.NONE, Progress.NONE);
    }

    private static byte[] zip(String name, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        return bytes.toByteArray();
    }

    @Test
    void oneBadFileOrRowHidesNothingElse() throws IOException {
        Path in = temp.resolve("in");
        Rows.write(
                in.resolve("a.json"),
                Rows.fixed(),
                Rows.flat("'num_requests_successful':0"),
                "7",
                "[1]",
                Rows.nested(""),
                Rows.flat("'conc':2"));
        Files.writeString(in.resolve("b.json"), "[" + Rows.fixed("'conc':16") + ",\n{\"hw\": ");
        Rows.write(in.resolve("c.json"));
        Rows.write(in.resolve("d.json"), Rows.fixed("'task':'gsm8k'"));
        Files.writeString(in.resolve("e.log"), "[INFO]");
        Files.writeString(in.resolve(".DS_Store"), "");

        ImportReport report = ingest(in, temp.resolve("gone.json"));

        assertThat(report.added()).isEqualTo(4);
        assertThat(report.skipped().stream().map(note -> Path.of(note.source()).getFileName() + " " + note.reason()))
                .containsExactly(
                        "a.json row 2: failed benchmark: no request succeeded",
                        "a.json no performance points (2 rows)",
                        "b.json invalid JSON at line 2, column 8: the file ends too early; only the 1 row before it could be read",
                        "c.json no performance points: the file has no rows",
                        "d.json row 1: it names an eval task, and has no score",
                        "e.log not a result file",
                        "gone.json no such file or folder");
        assertThat(store().imports()).containsExactly(report);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsOneObjectAfterAByteOrderMark(String encoding) throws IOException {
        String text = "\uFEFF\r\n" + Rows.fixed("'image':'镜像😀'") + "\r\n";
        ingest(Files.write(temp.resolve("row.json"), text.getBytes(Charset.forName(encoding))));

        assertThat(Rows.allPoints(store())).extracting(Point::image).containsExactly("镜像😀");
    }

    @Test
    void keepsEachRowsTextAcrossBufferBoundaries() throws IOException {
        List<String> rows = IntStream.range(0, 400)
                .mapToObj(i -> Rows.fixed("'note':'" + "é😀".repeat(i * i / 9) + "'"))
                .toList();
        List<String> seen = new ArrayList<>();
        byte[] content = ("[ " + String.join(" ,\n", rows) + "]").getBytes(StandardCharsets.UTF_8);

        JsonRows.read(new ByteArrayInputStream(content), (row, text) -> seen.add(text));

        assertThat(seen.equals(rows)).isTrue();
    }

    @Test
    void refusesDeepNesting() throws IOException {
        Path file = Files.writeString(temp.resolve("deep.json"), "[".repeat(5000));
        assertThat(ingest(file).skipped().get(0).reason()).contains("nested past the limit of 200");
    }

    @Test
    void readsZipsInsideZips() throws IOException {
        byte[] inner = zip("agg_bmk.json", Rows.fixed().getBytes(StandardCharsets.UTF_8));
        ingest(Files.write(temp.resolve("run_20000000001.zip"), zip("all/results_bmk.zip", inner)));

        Point point = Rows.allPoints(store()).get(0);
        assertThat(point.sources()).singleElement().asString().endsWith(".zip!/all/results_bmk.zip!/agg_bmk.json");
        assertThat(point.run().id()).isEqualTo("20000000001");
    }

    @Test
    void takesNoNumberFromADamagedZip() throws IOException {
        String zip =
                new String(zip("a.json", Rows.fixed().getBytes(StandardCharsets.UTF_8)), StandardCharsets.ISO_8859_1);
        ImportReport report = ingest(
                Files.writeString(
                        temp.resolve("flipped.zip"), zip.replace("900.5", "800.5"), StandardCharsets.ISO_8859_1),
                Files.writeString(temp.resolve("cut.zip"), zip.substring(0, 80), StandardCharsets.ISO_8859_1));

        assertThat(report.usable()).isFalse();
        assertThat(report.skipped()).hasSize(2).allMatch(note -> note.reason().contains("damaged"));
    }

    @Test
    void cancellingHalfwayImportsNothing() throws IOException {
        Path first = Rows.write(temp.resolve("a.json"), Rows.fixed());
        Path second = Rows.write(temp.resolve("b.json"), Rows.fixed("'conc':1"));
        List<Double> fractions = new ArrayList<>();
        Progress progress = new Progress() {
            @Override
            public void report(double fraction, String message) {
                fractions.add(fraction);
            }

            @Override
            public boolean cancelled() {
                return fractions.size() > 1;
            }
        };

        assertThatThrownBy(() -> store().ingest(List.of(first, second), Labels.NONE, progress))
                .isInstanceOf(CancellationException.class);

        assertThat(fractions.get(1)).isBetween(0.4, 0.6);
        assertThat(store().benchmarks()).isEmpty();
        assertThat(store().imports()).isEmpty();
    }
}
