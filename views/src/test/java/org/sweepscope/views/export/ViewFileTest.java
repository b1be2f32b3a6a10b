package org.sweepscope.views.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.analysis.TestPoint.KIMI;

import java.awt.Color;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;

class ViewFileTest {
    private static final String HEAD = "sweepscope-view: 1\nmodel: kimik3\nworkload: agentic\n";

    @TempDir
    Path folder;

    private SavedView read(byte[] content) throws IOException {
        return ViewFile.read(Files.write(folder.resolve("view.yaml"), content));
    }

    @Test
    void everyFieldComesBack() throws IOException {
        View view = new View(
                KIMI,
                Filters.NONE.with(Facet.GPU, List.of("b200", "昇腾")).with(Facet.RUN, List.of("007", "1.10", "on")),
                Metrics.byId("p99.9_ttft"),
                Metrics.byId("output_tput_per_gpu"),
                List.of(),
                Runs.PUBLISHED,
                List.of(Limit.parse("p90_ttft<5s"), Limit.parse("tput_per_gpu>=0.5")),
                Prices.BUILT_IN);
        ChartOptions options = new ChartOptions(
                true, false, true, ChartOptions.Overall.ACROSS_GPUS, true, "b200", "TP8", 12.5, "B200 TP8", Facet.GPU);
        SavedView saved = new SavedView(
                view, Prices.Tier.RENT, options, new Viewport(0.1, 2, 3, 4e6), new Page(800, 500, 3.5, Palette.DARK));

        assertThat(read(ViewFile.bytes(saved))).isEqualTo(saved);
    }

    static List<FigureKind> kinds() {
        return List.of(
                new FigureKind.Fronts(),
                new FigureKind.Comparison("007", "2026-06-14", "H200 TP8"),
                new FigureKind.History(5),
                new FigureKind.Steps(7.5, false, true),
                new FigureKind.Ranking(5000, true),
                new FigureKind.PointPlot(List.of("1e5", "ab"), "ttft"));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void kindStylingAndPinsComeBack(FigureKind kind) throws IOException {
        LocalDate day = LocalDate.of(2026, 6, 14);
        View view = View.of(KIMI)
                .withDates(new DateSpan(day.minusDays(9), day, true))
                .withPrices(new Prices(
                        day,
                        "a: quote",
                        Prices.Tier.RENT,
                        Map.of("b200", new Prices.Gpu(null, Map.of(Prices.Tier.RENT, 0.1)))));
        Styling styling = new Styling(
                "",
                "no",
                "two\nlines: #1",
                new AxisRange(0.5, null),
                new AxisRange(1.0, 1.7e12),
                Map.of("gpu:b200", new Styling.Look("null", new Color(0x00ff10), true), "/1", Styling.Look.OWN),
                Map.of("12", "昇腾"),
                Set.of(Styling.Part.FADED_POINTS, Styling.Part.GRID));
        SavedFigure figure = new SavedFigure(
                new SavedView(view, null, ChartOptions.DEFAULT, null, Page.DEFAULT, true), kind, styling);

        assertThat(ViewFile.readFigure(Files.write(folder.resolve("view.yaml"), ViewFile.bytes(figure))))
                .isEqualTo(figure);
        assertThat(figure.view().at(Prices.BUILT_IN)).isEqualTo(view);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void whatIsLeftOutTakesItsDefault(String encoding) throws IOException {
        assertThat(read(("\uFEFF" + HEAD.replace("\n", "\r\n")).getBytes(Charset.forName(encoding))))
                .isEqualTo(new SavedView(View.of(KIMI), null, ChartOptions.DEFAULT, null, Page.DEFAULT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "filters: {gpuu: b200}"     | no key 'filters.gpuu'
            "filters: [b200]"           | filters is ["b200"], but must be a mapping
            "runs: newest"              | must be one of latest, published, all
            "by: [colour]"              | must be one of gpu, topology
            "limits: [fast]"            | 'fast' is not a limit
            "chart: {target: soon}"     | chart.target is "soon", but must be a number
            "page: {width: 10}"         | The size is 10x720
            "zoom: {left: 1}"           | zoom.right is missing
            "as-of: June"               | as-of is 'June', but must be like
            "kind: pie"                 | must be one of fronts, comparison
            "kind: comparison"          | figure.before is missing
            "style: {series: {a: {color: red}}}" | style.series.a.color is "red"
            "prices: {format: 1, gpus: {b200: {own: -1}}}" | gpus.b200.own is -1
            "model: again"              | view.yaml:4: not valid YAML
            "x: [open"                  | not valid YAML
            """)
    void aWrongValueIsNamed(String line, String message) {
        assertThatThrownBy(() -> read((HEAD + line).getBytes(UTF_8)))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContainingAll("view.yaml", message);
    }

    @Test
    void otherFilesAndNewerViewsAreRefused() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("not a saved view");
        assertThatThrownBy(() -> read("a: 1".getBytes(UTF_8))).hasMessageContaining("not a saved view");
        assertThatThrownBy(() -> read("sweepscope-view: 3\nnovel: 1".getBytes(UTF_8)))
                .hasMessageContaining("newer Sweepscope");
    }
}
