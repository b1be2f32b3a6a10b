package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;

/** Files as editors, spreadsheets and other locales save them. */
class SavedFilesTest {
    private static final List<String> HEADER = List.of(
            "Model",
            "ISL",
            "OSL",
            "Hardware",
            "TP",
            "Concurrency",
            "Date",
            "Throughput/GPU (tok/s)",
            "Mean TTFT (s)",
            "DP Attention");

    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String name, String text, Charset charset) throws IOException {
        Path file =
                Files.write(Files.createDirectories(temp.resolve("my runs (1)")).resolve(name), text.getBytes(charset));
        return store().ingest(List.of(file), Labels.NONE, Progress.NONE);
    }

    static Stream<Arguments> sheets() {
        return Stream.of(
                Arguments.of(
                        "us.csv",
                        "UTF-8",
                        "\uFEFFRuns, June, by GPU\r\n",
                        ",",
                        "GLM-5,\"8,192\",1024,h200,8,4,6/22/2026,\"1,234.5\",0.25,TRUE"),
                Arguments.of(
                        "de.csv",
                        "windows-1252",
                        "sep=;\r\nLäufe, Juni, 2026;;;\r\n",
                        ";",
                        "GLM-5;8.192;1024;h200;8;4;22.06.2026;1.234,5;0,25;WAHR"),
                Arguments.of(
                        "fr.csv", "UTF-8", "", ";", "GLM-5;8\u202F192;1024;h200;8;4;22/06/2026;1\u00A0234,5;0,25;VRAI"),
                Arguments.of(
                        "unicode.txt",
                        "UTF-16",
                        "",
                        "\t",
                        "GLM-5\t8192\t1024\th200\t8\t4\t2026/6/22\t1234,5\t0,250\tTRUE"),
                Arguments.of(
                        "no mark.tsv",
                        "UTF-16LE",
                        "",
                        "\t",
                        "\u001B[32mGLM-5\u001B[0m\t8192\t1024\th200\u200B\t8\t4\t46195\t1234.5\t2.5E-1\ttrue"));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void aSheetGivesTheSamePointHoweverItIsSaved(
            String name, String charset, String title, String separator, String line) throws IOException {
        ImportReport report =
                ingest(name, title + String.join(separator, HEADER) + "\r\n" + line + "\r\n", Charset.forName(charset));

        assertThat(report.skipped()).isEmpty();
        Point point = Rows.allPoints(store()).get(0);
        assertThat(List.of(
                        point.deployment().model(),
                        point.deployment().gpu(),
                        point.workload().id()))
                .containsExactly("glm5", "h200", "8k1k");
        assertThat(point.deployment().topology().layout()).containsPattern("DEP|DPA");
        assertThat(point.run().date()).isEqualTo("2026-06-22");
        assertThat(point.metrics()).containsEntry("tput_per_gpu", 1234.5).containsEntry("mean_ttft", 0.25);
    }

    @Test
    void whatIsUnclearIsNamedAndNeverGuessed() throws IOException {
        ImportReport report = ingest("a.csv", String.join(",", HEADER) + """

                GLM-5,1024,1024,h200,8,2,,"1,234",1,false
                Modèle,1024,1024,h200,8,4,6/2/2026,900,#DIV/0!,false
                """, StandardCharsets.ISO_8859_1);

        assertThat(report.skipped().toString()).contains("row 1: throughput/gpu is '1,234', not a number");
        assertThat(report.warnings().toString()).contains("the date '6/2/2026' is unclear", "not UTF-8");
        Point point = Rows.allPoints(store()).get(0);
        assertThat(point.run().date()).isNull();
        assertThat(point.metrics()).containsOnlyKeys("tput_per_gpu");
    }

    @Test
    void anInvalidLineOfJsonLinesHidesNoOther() throws IOException {
        String text = String.join(
                "\r\n",
                Rows.fixed("'conc':1"),
                "",
                "INFO done",
                Rows.fixed("'conc':2"),
                "{\"hw\": \"b200\",",
                Rows.fixed("'conc':3,"),
                "{\"hw\": oops}",
                Rows.fixed("'conc':4"));

        assertThat(ingest("a.jsonl", text, StandardCharsets.UTF_8).skipped())
                .extracting(note -> note.reason().replaceFirst(".*(line \\d+).*", "$1"))
                .containsExactly("line 3", "line 5", "line 7");
        assertThat(Rows.allPoints(store())).extracting(Point::conc).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aWorkbookAndATableOfSomethingElseSayWhatTheyAre() throws IOException {
        assertThat(ingest("a.xlsx", "PK\3\4", StandardCharsets.UTF_8).skipped().toString())
                .contains("save the sheet as CSV");
        assertThat(ingest("a.csv", "time,gpu,watts\n1,0,700", StandardCharsets.UTF_8)
                        .skipped()
                        .toString())
                .contains("no performance points: it has no header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void theLocaleChangesNoPoint(String tag) throws IOException {
        String rows = Rows.fixed("'hw':'MI355X','precision':'INT4','p90_itl':NaN") + Rows.api("'p90_tpot':'0.5'");
        ingest("rows.JSON", rows, StandardCharsets.UTF_8);
        List<Point> expected = Rows.allPoints(store());
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(ingest("rows.JSON", rows, StandardCharsets.UTF_8).summary())
                    .isEqualTo("Added 0 points; 2 duplicates.");
            assertThat(Rows.allPoints(store())).isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }
}
