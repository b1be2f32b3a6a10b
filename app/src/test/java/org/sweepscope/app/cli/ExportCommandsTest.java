package org.sweepscope.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.export.ViewFile;

class ExportCommandsTest {
    private static final String ODD_GPU = "昇腾<b>&";

    @TempDir
    Path home;

    @BeforeEach
    void ingestOwnRows() throws IOException {
        String rows = Stream.of(
                        row("b200", 1, 0.00105, 100, 1),
                        row("b200", 8, 0.004, 900, 9),
                        row("b200", 16, 0.009, 800, 2),
                        row(ODD_GPU, 4, 0.01, 70, 1))
                .collect(Collectors.joining(",", "[", "]"));
        assertThat(Invocation.run(home, "ingest", Files.writeString(home.resolve("agg_bmk.json"), rows))
                        .exit())
                .isZero();
    }

    private static String row(String gpu, int conc, double itl, double throughput, double ttft) {
        return """
                {"hw": "%s", "infmax_model_prefix": "kimik3", "framework": "=a,b", "precision": "fp4", "tp": 4, "conc": %s,
                 "scenario_type": "agentic-coding", "p90_itl": %s, "tput_per_gpu": %s, "p90_ttft": %s}
                """.formatted(gpu, conc, itl, throughput, ttft);
    }

    private Invocation run(String command, String name, Object... options) {
        return Invocation.run(
                home,
                Stream.concat(Stream.of(command, "-o", home.resolve(name)), Stream.of(options))
                        .toArray());
    }

    private Path chart(String name, Object... options) {
        Invocation call = run("chart", name, options);
        assertThat(call.exit()).as(call.err()).isZero();
        return home.resolve(name);
    }

    @Test
    void aPngHasTheSizeScaleAndThemeAskedFor() throws IOException {
        BufferedImage image = ImageIO.read(chart("a.PNG", "--size", "800x500", "--scale", "1.5", "--theme", "dark")
                .toFile());

        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(0, 0) & 0xFFFFFF))
                .containsExactly(1200, 750, 0x0D1117);
    }

    @Test
    void svgAndPdfKeepTheirTextAlsoInChinese() throws Exception {
        String svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(chart("a.svg", "--precision", "fp4").toFile())
                .getDocumentElement()
                .getTextContent();
        try (PDDocument pdf =
                Loader.loadPDF(chart("a.pdf", "--precision", "fp4").toFile())) {
            assertThat(List.of(svg, new PDFTextStripper().getText(pdf)))
                    .allSatisfy(text -> assertThat(text)
                            .contains("Kimi-K3", "昇腾<B>&", "FP4", "SemiAnalysis", "Drawn with Sweepscope on"));
        }
        assertThat(svg).contains("p90 ITL (ms)", "Throughput per GPU (tok/s)");
    }

    @Test
    void theUsersWordsWrapAndStayEditableAboveTheCredit() {
        String title = "A title <b> that is far too long to stand on a single line of one column of a paper";

        Path svg = chart(
                "a.svg",
                "--size",
                "column",
                "--title",
                title,
                "--subtitle",
                "",
                "--footer",
                "Our own note",
                "--no-log-x",
                "--x-range",
                "0:0.02s");

        assertThat(svg)
                .content(UTF_8)
                .contains("viewBox=\"0 0 336 432\"", ">Our own note<", "SemiAnalysis", ">20<", "text-anchor=\"end\"")
                .containsPattern(">A title &lt;b&gt; that is[a-z ]{1,45}</text>")
                .doesNotContain("textLength", "Pareto fronts by");
    }

    @Test
    void aPageTooSmallToPrintSaysSo() {
        assertThat(run("chart", "a.svg", "--size", "300x240").err()).contains("the smallest text prints at");
        assertThat(run("chart", "a.svg", "--size", "column").err()).doesNotContain("prints at");
    }

    @Test
    void theCsvHoldsThePlottedPointsAndNoFormula() throws IOException {
        List<String> lines = Files.readAllLines(chart("a.csv", "--gpu", "b200", "--limit", "p90_ttft<5s"));

        assertThat(lines).hasSize(3);
        assertThat(lines.get(0))
                .contains("x: p90_itl (ms),y: tput_per_gpu (tok/s),limit: p90_ttft (ms),front,on_front", "p90_itl (s)");
        assertThat(lines.get(1))
                .startsWith("kimik3,agentic,b200,\"'=a,b\",fp4,none,none,TP4,TP4,4,1,1.05,100,1000,B200 TP4,true,");
        assertThat(lines.get(2)).contains(",16,9,800,2000,B200 TP4,true,");
    }

    @Test
    void aCostOnTheAxisIsInTheTable() throws Exception {
        Path file = chart("a.parquet", "--gpu", "b200", "--y", "cost_per_mtok", "--tier", "rent");

        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                PreparedStatement query = connection.prepareStatement(
                        "SELECT COLUMNS('^y: '), count(*) OVER () FROM read_parquet(?) ORDER BY conc")) {
            query.setString(1, file.toString());
            try (ResultSet rows = query.executeQuery()) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getMetaData().getColumnName(1)).startsWith("y: cost_per_mtok (");
                assertThat(rows.getDouble(1)).isCloseTo(3.70e6 / 3600 / 100, within(1e-9));
                assertThat(rows.getInt(2)).isEqualTo(3);
            }
        }
    }

    @Test
    void aSavedViewDrawsTheSameChart() {
        Object[] flags = {
            "--gpu",
            "b200",
            "--by",
            "none",
            "--limit",
            "p90_ttft<5s",
            "--log-y",
            "--target",
            "5",
            "--theme",
            "dark",
            "--size",
            "900x600"
        };

        assertThat(chart("again.svg", "--view", chart("view.yaml", flags)))
                .hasSameBinaryContentAs(chart("direct.svg", flags));
    }

    @Test
    void flagsOverrideASavedViewAndKeepTheRest() {
        Path view = chart(
                "view.yaml",
                "--gpu",
                "b200",
                "--precision",
                "fp4",
                "--by",
                "none",
                "--runs",
                "all",
                "--log-x",
                "--log-y",
                "--target",
                "5");

        SavedView changed = ViewFile.read(
                chart("changed.yaml", "--view", view, "--gpu", ODD_GPU, "--x", "p90_ttft", "--runs", "latest"));

        assertThat(changed.view().filters().admitted())
                .isEqualTo(Map.of(Facet.GPU, Set.of(ODD_GPU), Facet.PRECISION, Set.of("fp4")));
        assertThat(changed.view().by()).isEmpty();
        assertThat(changed.view().runs()).isEqualTo(Runs.LATEST);
        assertThat(changed.options()).isEqualTo(ChartOptions.DEFAULT.withLog(false, true));
    }

    @ParameterizedTest
    @CsvSource({
        "a.gif, --scale, 1, 2, must end in",
        "a.png, --scale, 0, 2, The scale is",
        "a.png, --scale, 1000, 2, megapixels",
        "a.png, --size, big, 2, 1100x720",
        "a.png, --x-range, 5, 2, two ends",
        "a.png, --x-range, 9ms:2ms, 2, start below its end",
        "a.png, --y-range, a:, 2, is no value of Throughput",
        "a.png, --y-range, 5000:, 2, leaves out all of the data",
        "a.png, --baseline, H100, 2, B200 TP4",
        "a.png, --view, missing.yaml, 2, no such file",
        "a.png, --x, p99_itl, 1, nothing to draw"
    })
    void aWrongCallKeepsTheOldFile(String name, String flag, String value, int exit, String message)
            throws IOException {
        Path old = Files.writeString(home.resolve(name), "old");

        Invocation call = run("chart", name, flag, value);

        assertThat(call.exit()).isEqualTo(exit);
        assertThat(call.err()).contains(message);
        assertThat(old).hasContent("old");
    }

    @Test
    void theReportIsEscapedAndLoadsNothing() throws IOException {
        Invocation call = run(
                "report",
                "r.html",
                "--workspace",
                System.getProperty("sweepscope.project"),
                "--target",
                "5",
                "--baseline",
                "b200");

        assertThat(call.exit()).as(call.err()).isZero();
        assertThat(Files.readString(home.resolve("r.html")))
                .contains(
                        "<svg",
                        "昇腾&lt;B&gt;&amp;",
                        "p90 ITL (ms)</th>",
                        "router-version",
                        "Cannot judge",
                        "At p90 ITL ≤ 5 ms",
                        "vs. B200</th>")
                .doesNotContain("<B>", "<script", "src=", "href='http");
    }
}
