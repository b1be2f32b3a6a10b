package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.export.ChangeTables;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.export.ChangeExhibits;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SavedFigures;

class ChangeDrawingsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 6, 1);
    private static final View VIEW = View.of(TestPoint.KIMI).withBy(List.of(Facet.GPU));
    private static final List<Point> POINTS = List.of(
            run(1, 10, 100, "v0.5.9"),
            run(2, 10, 40, "v0.5.11"),
            run(3, 50, 30, "v0.5.12"),
            run(4, 10, 120, "v0.5.13"));
    private static final BenchmarkPoints ALL = BenchmarkPoints.among(POINTS, TestPoint.KIMI);

    private static Point run(int day, double itl, double throughput, String version) {
        return TestPoint.at(itl, throughput)
                .conc(1)
                .run("" + day, "2026-01-0" + day, day)
                .image("lmsysorg/sglang:" + version)
                .build();
    }

    static Stream<Drawing> drawings() {
        RunComparison comparison =
                RunComparison.of(VIEW, POINTS, Snapshot.parse("1", POINTS), Snapshot.parse("2", POINTS));
        Map<View, BenchmarkPoints> views = Map.of(VIEW, ALL);
        return Stream.of(
                new ComparisonDrawing(
                        comparison,
                        FrontVerdict.of(comparison, Noise.of(POINTS)).get(0),
                        ALL,
                        ChartOptions.DEFAULT),
                history(),
                new StepsDrawing(StepReport.of(views, 10, ConfigHistory.NONE, Progress.NONE), views));
    }

    private static HistoryDrawing history() {
        return new HistoryDrawing(NamedHistory.of(VIEW, ALL, 20, 10, ConfigHistory.NONE));
    }

    private static String svg(Drawing drawing, Styling styling, Path folder) throws IOException {
        Path file = folder.resolve("figure.svg");
        FileType.SVG.write(
                Exhibit.of(drawing, VIEW, ChartOptions.DEFAULT, new FigureKind.Fronts())
                        .printout(Page.DEFAULT, styling, TODAY),
                file);
        return Files.readString(file);
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void eachShowsTheLossAndTakesNamesColoursNotesAndHiddenSeries(Drawing drawing, @TempDir Path folder)
            throws IOException {
        assertThat(svg(drawing, Styling.NONE, folder)).contains("-60.0%");

        String key = drawing.series(Palette.LIGHT).get(0).key();
        Styling styled = Styling.NONE
                .withSeries(Map.of(key, new Styling.Look("Renamed", new Color(1, 2, 3), false)))
                .withNotes(Map.of(drawing.anchors().get(0).key(), "Look here", "gone", "Not here"));
        assertThat(svg(drawing, styled, folder))
                .contains("Renamed", "Look here")
                .doesNotContain("Not here")
                .containsAnyOf("rgb(1,2,3)", "#010203");
        assertThat(drawing.caption(styled, TODAY).notes()).contains("1 note on a point that is not shown");

        Styling hidden = Styling.NONE.withSeries(Map.of(key, new Styling.Look(null, new Color(1, 2, 3), true)));
        assertThat(svg(drawing, hidden, folder)).contains("Hidden: ").doesNotContain("rgb(1,2,3)", "#010203");
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void theSubtitleTakesOverModelAndWorkloadFromATitleThatIsGone(Drawing drawing) {
        String benchmark = Names.benchmark(TestPoint.KIMI);

        assertThat(Caption.own(drawing, Styling.NONE, TODAY).scope()).doesNotContain(benchmark);
        assertThat(Stream.of(
                        Styling.NONE.withWords("Figure 2", null, null),
                        Styling.NONE.withWords("", null, null),
                        Styling.NONE.withHidden(Set.of(Styling.Part.TITLE))))
                .allMatch(
                        styling -> Caption.own(drawing, styling, TODAY).scope().startsWith(benchmark));
    }

    @Test
    void aFooterNeverBreaksInsideADate(@TempDir Path folder) throws IOException {
        String svg = svg(history(), Styling.NONE.withWords(null, null, "on 2031-09-08, ".repeat(90)), folder);

        assertThat(svg.split("2031-09-08", -1)).hasSize(91);
    }

    @Test
    void anExportShowsWhatTheScreenIsZoomedTo(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("zoomed.svg");
        Exhibit exhibit = ChangeExhibits.of(
                VIEW, (ComparisonDrawing) drawings().findFirst().orElseThrow());

        Printout printout = exhibit.zoomed(new Viewport(5, 15, 80, 120)).printout(Page.DEFAULT, Styling.NONE, TODAY);
        FileType.SVG.write(printout, file);

        assertThat(file).content().contains("The axes leave out 1 point.");
        assertThat(SavedFigures.pin(printout).styling().y()).isEqualTo(new AxisRange(80.0, 120.0));
    }

    @Test
    void tablesOfCostsRecordTheirPrices() {
        View cost = VIEW.withAxes(null, Metrics.byId("cost_per_mtok"));
        RunComparison comparison =
                RunComparison.of(cost, POINTS, Snapshot.parse("1", POINTS), Snapshot.parse("2", POINTS));

        assertThat(List.of(
                        ChangeTables.of(
                                comparison,
                                FrontVerdict.of(comparison, Noise.NONE).get(0)),
                        ChangeTables.of(NamedHistory.of(cost, ALL, 20, 10, ConfigHistory.NONE))))
                .allSatisfy(table -> assertThat(table.columns())
                        .map(Table.Column::name)
                        .contains("dollars_per_gpu_hour", "price_tier", "price_date"));
    }

    @Test
    void aCollapseIsDrawnAndNamedUnlessLabelsAreHidden(@TempDir Path folder) throws IOException {
        assertThat(svg(history(), Styling.NONE, folder))
                .contains("Target missed", "sglang v0.5.12", "No point meets the target");
        assertThat(svg(history(), Styling.NONE.withHidden(Set.of(Styling.Part.LABELS)), folder))
                .doesNotContain("sglang v0.5.12");
    }
}
