package org.sweepscope.model.results.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;

class OwnTablesTest {
    private static final Labels LABELS = new Labels(Map.of("workload", "8k1k", "model", "dsr1", "gpu", "b200"));
    private static final String VAGUE = "Users,Cards,TTFT,Throughput\n4,8,0.25,4000\n";

    @TempDir
    Path temp;

    private ResultStore store;

    @BeforeEach
    void open() {
        store = new ResultStore(temp.resolve("results.duckdb"));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(temp.resolve(name), text);
    }

    private ImportReport ingest(Path file, TableMapping... mappings) {
        return store.withMappings(List.of(mappings)).ingest(List.of(file), LABELS, Progress.NONE);
    }

    private List<Double> values(ImportReport report, String metric) {
        return store.pointsOf(report.id()).stream()
                .map(point -> point.metrics().get(metric))
                .sorted()
                .toList();
    }

    @Test
    void aSheetSavedInGermanIsReadByItsHeaders() throws IOException {
        ImportReport report = ingest(file("a.csv", """
                Our sweep;;;;;
                ;;;;;
                ;GPU;Concurrency;P90 ITL (ms);Total tok/s;Status
                0;8xH200;4;12,5;4.000,0;ok
                1;8xH200;8;25,0;8.000,0;ok
                2;8xH200;16;;;OOM
                """));

        assertThat(values(report, "p90_itl")).containsExactly(0.0125, 0.025);
        assertThat(values(report, "tput_per_gpu")).containsExactly(500.0, 1000.0);
        assertThat(report.skipped()).singleElement().asString().contains("row 3", "'OOM'");
        assertThat(report.warnings()).asString().contains("'Total tok/s' as that of all GPUs together");
    }

    @Test
    void unitsInHeadersBeatAShapeThatSharesTwoKeys() throws IOException {
        ImportReport report = ingest(file("a.csv", "hw,tp,conc,tput_per_gpu,mean_tpot_ms\nh200,8,4,500,30\n"));

        assertThat(values(report, "mean_tpot")).containsExactly(0.03);
    }

    @Test
    void aCellMayRepeatTheUnitOfItsColumnButNotHaveAnother() throws IOException {
        ImportReport report = ingest(file("a.csv", "conc,gpus,mean_ttft_s\n4,8,1.5 s\n8,8,900 ms\n"));

        assertThat(values(report, "mean_ttft")).containsExactly(1.5);
        assertThat(report.skipped()).singleElement().asString().contains("row 2", "'900 ms'");
    }

    @Test
    void whatAHeaderLeavesOpenIsNotGuessed() throws IOException {
        ImportReport refused = ingest(file("a.csv", VAGUE));
        ImportReport partly = ingest(file("b.csv", "conc,gpus,mean_tpot_ms,mean_ttft\n4,8,30,250\n"));

        assertThat(refused.usable()).isFalse();
        assertThat(refused.skipped()).singleElement().asString().contains("'TTFT' does not state", "--propose-mapping");
        assertThat(store.pointsOf(partly.id()).get(0).metrics())
                .containsKey("mean_tpot")
                .doesNotContainKey("mean_ttft");
        assertThat(partly.warnings()).asString().contains("'mean_ttft' does not state the unit");
    }

    @Test
    void dataParallelismLeavesTheGpuCountOpen() throws IOException {
        ImportReport report = ingest(file("a.csv", "conc,tp,dp,total_tps\n4,4,1,4000\n4,4,2,8000\n"));

        assertThat(values(report, "tput_per_gpu")).containsExactly(1000.0);
        assertThat(report.skipped()).singleElement().asString().contains("does not state the GPU count");
    }

    @Test
    void anEditedProposalMapsTheTableAndIsNotNeededAfterwards() throws IOException {
        Path table = file("a.csv", VAGUE);
        Path mapping = temp.resolve("mapping.yaml");
        MappingFile.write(mapping, TableImport.survey(List.of(table), Progress.NONE, unread -> {}));
        Files.writeString(
                mapping,
                Files.readString(mapping)
                        .replace("\"ignore\"", "gpus")
                        .replace("?_ttft ?", "p90_ttft s")
                        .replace("?_throughput ?", "total_throughput tok/s"));
        ImportReport report = ingest(table, MappingFile.read(mapping).get(0));
        ImportReport other = ingest(
                file("b.csv", "conc,gpus,mean_tpot_ms\n4,8,30\n"),
                MappingFile.read(mapping).get(0));
        Files.delete(mapping);
        // A correction derives the point again from what is stored.
        store.correct(store.pointsOf(report.id()), new Labels(Map.of("gpus", "4")));

        assertThat(values(report, "p90_ttft")).containsExactly(0.25);
        assertThat(values(report, "tput_per_gpu")).containsExactly(1000.0);
        assertThat(other.skipped()).singleElement().asString().contains("does not fit", "'Cards'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {sweepscope-mapping: 2} | newer Sweepscope
            {a: 1} | needs the line
            {sweepscope-mapping: 1, tables: [{columns: {A: p90_itl min}}]} | is no unit of p90_itl
            {sweepscope-mapping: 1, tables: [{columns: {A: speed}}]} | is no metric or label
            {sweepscope-mapping: 1, tables: [{columns: {A: conc, B: conc}}]} | are both conc
            {a: [ | not valid YAML
            """)
    void aWrongMappingIsRefusedWithItsCause(String text, String cause) throws IOException {
        Path mapping = file("mapping.yaml", text);

        assertThatThrownBy(() -> MappingFile.read(mapping)).hasMessageContainingAll("mapping.yaml", cause);
    }

    @Test
    void nestedJsonTakesTheValuesAroundItsList() throws IOException {
        ImportReport report = ingest(file("a.json", """
                {"num_gpus": 2, "results": [
                  {"concurrency": 1, "ttft_ms": {"p50": 40}, "total_tps": 100},
                  {"concurrency": 2, "ttft_ms": {"p50": 80}, "total_tps": 180}]}
                """));

        assertThat(values(report, "median_ttft")).containsExactly(0.04, 0.08);
        assertThat(values(report, "tput_per_gpu")).containsExactly(50.0, 90.0);
    }

    @Test
    void aWorkbookGivesEachVisibleSheetsTable() throws IOException {
        String header = texts("Conc", "GPUs", "Mean TPOT (ms)");
        Path book = workbook(
                texts("Read me first"),
                texts("A title") + header + "<row><c><v>4</v></c><c><v>8</v></c><c><f>25/2</f><v>12.5</v></c></row>",
                header + texts("8", "8", "25,0"),
                header + texts("16", "8", "99"));

        ImportReport report = ingest(book);

        assertThat(values(report, "mean_tpot")).containsExactly(0.0125, 0.025);
        assertThat(report.skipped()).hasSize(2).asString().contains("sheet 's0'", "'s3' is hidden");
        assertThat(ingest(file("bad.xlsx", "PK")).skipped())
                .singleElement()
                .asString()
                .contains("no .xlsx workbook");
    }

    private static String texts(String... cells) {
        return Stream.of(cells)
                .map(cell -> "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>")
                .collect(Collectors.joining("", "<row>", "</row>"));
    }

    /** The last sheet is hidden. */
    private Path workbook(String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder names = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int i = 0; i < sheets.length; i++) {
            names.append("<sheet name=\"s%s\" sheetId=\"%s\" r:id=\"r%s\" state=\"%s\"/>"
                    .formatted(i, i + 1, i, i == sheets.length - 1 ? "hidden" : "visible"));
            links.append("<Relationship Id=\"r%s\" Target=\"s%s.xml\"/>".formatted(i, i));
            parts.put("xl/s" + i + ".xml", "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>");
        }
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName=\"/xl/workbook.xml\" ContentType=\"" + type + "sheet.main+xml\"/>"
                        + "<Override PartName=\"/xl/styles.xml\" ContentType=\"" + type + "styles+xml\"/></Types>");
        parts.put("xl/styles.xml", "<styleSheet/>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\"><sheets>"
                        + names + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        Path book = temp.resolve("book.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(book))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return book;
    }
}
