package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.analysis.TestPoint.KIMI;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Point;

class FrontsDrawingTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 1);
    private static final View ALL = View.of(KIMI);
    private static final Palette LIGHT = Palette.LIGHT;
    private static final List<Point> TWO_GPUS = points(
            at(1, 100),
            at(4, 900),
            at(20, 1500),
            at(10, 200),
            at(2, 50).on("h100", 4),
            at(30, 400).on("h100", 4));

    /** A chart as it was drawn. */
    private record Drawn(JFreeChart chart, BufferedImage image, Projection projection) {
        static Drawn of(Figure figure, Styling styling) {
            JFreeChart chart = new FrontsDrawing(figure, null).chart(LIGHT, styling);
            ChartRenderingInfo info = new ChartRenderingInfo(null);
            BufferedImage image = chart.createBufferedImage(800, 500, info);
            return new Drawn(
                    chart,
                    image,
                    new Projection(
                            chart.getXYPlot(),
                            info.getPlotInfo().getDataArea(),
                            figure.panels().get(0)));
        }

        Color at(Point2D place) {
            return new Color(image.getRGB((int) place.getX(), (int) place.getY()));
        }

        boolean has(Color color) {
            return Arrays.stream(image.getRGB(0, 0, 800, 500, null, 0, 800)).anyMatch(rgb -> rgb == color.getRGB());
        }
    }

    private static List<Point> points(TestPoint... points) {
        return Stream.of(points).map(TestPoint::build).toList();
    }

    private static Figure figure(View view, List<Point> points) {
        return new Figure(new Analysis(view, points), ChartOptions.DEFAULT);
    }

    private static View only(String... gpus) {
        return ALL.withFilters(Filters.NONE.with(Facet.GPU, Set.of(gpus)));
    }

    private static Caption caption(Figure figure, Styling styling) {
        return new FrontsDrawing(figure, null).caption(styling, TODAY);
    }

    /** Five GPUs with three topologies each, of which two are in no other GPU. */
    private static List<Point> fleet() {
        List<Point> points = new ArrayList<>();
        List<String> gpus = List.of("b200", "gb300", "h100", "h200", "mi355x");
        for (int gpu = 0; gpu < gpus.size(); gpu++) {
            for (int size : new int[] {8, 20 + gpu, 40 + gpu}) {
                points.add(
                        at(size, 100 * size + 30 * gpu).on(gpus.get(gpu), size).build());
                points.add(at(size + 3, 120 * size + 30 * gpu)
                        .on(gpus.get(gpu), size)
                        .build());
            }
        }
        return points;
    }

    @ParameterizedTest
    @CsvSource({
        "false,false,tput_per_gpu",
        "true,true,tput_per_gpu",
        "true,false,cost_per_mtok",
        "false,true,cost_per_mtok"
    })
    void theLinePassesThroughTheValueAtAnyTarget(boolean logX, boolean logY, String y) {
        Analysis analysis =
                new Analysis(ALL.withAxes(null, Metrics.byId(y)), points(at(1, 100), at(4, 900), at(40, 5000)));
        Figure figure = new Figure(analysis, ChartOptions.DEFAULT.withLog(logX, logY));
        Drawn drawn = Drawn.of(figure, Styling.NONE.withHidden(Set.of(Styling.Part.GRID, Styling.Part.LABELS)));
        Front front = figure.fronts().get(0);
        List<Line2D> line =
                Curve.pieces(Curve.corners(analysis.axes(), front, drawn.projection(), LineLayer.TOLERANCE));

        for (double target : new double[] {1.5, 2, 3, 6, 10, 25, 35}) {
            Point2D value = drawn.projection()
                    .at(target, TargetValue.of(analysis.axes(), front, target).value());
            assertThat(line).anyMatch(piece -> piece.ptSegDist(value) < 0.25);
            assertThat(drawn.at(value)).isNotEqualTo(LIGHT.background());
        }
    }

    @Test
    void theSubtitleListsOnlyTheGpusThatALimitLeaves() {
        View view = only("b200", "h100").withLimits(List.of(Limit.parse("tput_per_gpu>=500")));

        Caption caption = caption(figure(view, TWO_GPUS), Styling.NONE);

        assertThat(caption.scope()).contains("B200", "≥ 500").doesNotContain("H100");
        assertThat(caption.notes()).contains("The limit leaves out all points of H100.");
    }

    @Test
    void theCreditCountsPointsWithNoDate() {
        List<Point> mixed = points(at(1, 1).run("1", "2026-11-03", 1), at(2, 2), at(3, 3));

        assertThat(Caption.source(mixed)).endsWith("runs of 2026-11-03 and 2 undated points.");
        assertThat(Caption.source(mixed.subList(1, 3))).endsWith("undated runs.");
    }

    @Test
    void narrowingTheGpusDrawsFewerLines() {
        Figure all = figure(ALL, fleet());
        Figure three = figure(only("b200", "h100", "h200"), fleet());

        assertThat(all.fronts()).hasSize(5);
        assertThat(three.fronts()).hasSize(3);
        assertThat(three.overall()).isEmpty();
    }

    @Test
    void theAxesLeaveOutAFadedPointOnlyWhereItWouldSqueezeTheFronts() {
        List<Point> points = fleet();
        points.add(at(55, 900).build());
        assertThat(figure(ALL, points).notices()).isEmpty();

        points.add(at(500, 900).build());
        assertThat(figure(ALL, points).notices())
                .containsExactly("The axes fit the fronts, with 2 faded points outside.");
    }

    @Test
    void withOneGpuColourIsTopology() {
        Figure filtered = figure(only("h200"), fleet());
        Figure isolated = new Figure(new Analysis(ALL, fleet()), ChartOptions.DEFAULT.isolating("h200", null));

        for (Figure figure : List.of(filtered, isolated)) {
            assertThat(figure.fronts())
                    .map(front -> figure.appearance().color(front, LIGHT))
                    .hasSize(3)
                    .doesNotHaveDuplicates()
                    .allMatch(Drawn.of(figure, Styling.NONE)::has);
            assertThat(new FrontsDrawing(figure, null).series(LIGHT))
                    .extracting(Drawing.Series::name)
                    .containsExactly("TP8", "TP23", "TP43");
        }
    }

    @Test
    void aSeriesKeepsItsMarkerWhateverIsFiltered() {
        Figure all = new Figure(new Analysis(ALL, fleet()), ChartOptions.DEFAULT.withAllFronts(true));
        Figure one = figure(only("h200"), fleet());
        Figure limited = figure(only("h200").withLimits(List.of(Limit.parse("p90_itl>=30"))), fleet());

        assertThat(all.series()).map(all.appearance()::marker).doesNotHaveDuplicates();
        assertThat(List.of(one, limited))
                .map(figure -> figure.appearance().marker("TP43"))
                .containsOnly(all.appearance().marker("TP43"));
    }

    @Test
    void aBandIsDrawnOnlyWhereItDiffersFromEveryLine() {
        List<Point> more = new ArrayList<>(TWO_GPUS);
        more.add(at(0.5, 10).on("b200", 4).build());

        assertThat(figure(ALL, TWO_GPUS).overall()).isEmpty();
        assertThat(figure(ALL, more).overall())
                .map(front -> front.group().label())
                .containsExactly("B200");
    }

    /** Between 2 and 40 ms, the H100's point at 30 pulls the overall spline below the B200's own. */
    private static Figure sagging() {
        List<Point> points = points(
                at(2, 100), at(40, 5000), at(30, 110).on("h100", 8), at(60, 120).on("h100", 8));
        return new Figure(
                new Analysis(ALL, points), ChartOptions.DEFAULT.withOverall(ChartOptions.Overall.ACROSS_GPUS));
    }

    @Test
    void theBandIsNowhereWorseThanALineThatItContains() {
        Figure figure = sagging();
        Axes axes = figure.analysis().axes();
        Front overall = figure.overall().get(0);
        Front b200 = figure.analysis().front("B200").orElseThrow();
        Projection projection = Drawn.of(figure, Styling.NONE).projection();
        double own = TargetValue.of(axes, b200, 20).value();

        assertThat(TargetValue.of(axes, overall, 20).value()).isLessThan(own);
        assertThat(Curve.pieces(Curve.band(figure, overall, projection, LineLayer.TOLERANCE)))
                .anyMatch(piece -> piece.ptSegDist(projection.at(20, own)) < 0.25);
    }

    @Test
    void theKeyListsAnOverallFrontOnlyWhereNoListedPartStandsForIt() {
        Figure figure = sagging();
        Axes axes = figure.analysis().axes();
        Front h100 = figure.analysis().front("H100").orElseThrow();

        assertThat(Envelope.of(figure).values(figure.overall(), 20))
                .map(TargetValue::front)
                .isEqualTo(figure.fronts());
        assertThat(new Envelope(axes, List.of(h100)).values(figure.overall(), 50))
                .map(TargetValue::front)
                .containsExactly(figure.overall().get(0), h100);
    }

    @Test
    void theScreensLegendNamesASoleGpu() {
        assertThat(LegendEntry.of(figure(only("h200"), fleet()), LIGHT))
                .map(LegendEntry::label)
                .startsWith("H200", "TP8");
    }

    @Test
    void noNameStandsBesideAnotherFrontsPoint() {
        Figure figure = figure(
                ALL,
                points(
                        at(1, 100),
                        at(10, 1000),
                        at(2, 60).on("h100", 8),
                        at(9.9, 1040).on("h100", 8)));
        Drawn drawn = Drawn.of(figure, Styling.NONE);

        assertThat(LabelLayer.names(drawn.chart().getXYPlot()))
                .hasSize(2)
                .allSatisfy(box -> assertThat(figure.fronts())
                        .filteredOn(front -> front.points().stream()
                                .anyMatch(point ->
                                        LabelPlacer.distance(drawn.projection().at(point), box) < 13))
                        .hasSize(1));
    }

    @Test
    void anExportListsTheValuesAtTheTarget() {
        Figure figure = figure(ALL, TWO_GPUS);
        List<TargetValue> values = figure.fronts().stream()
                .map(front -> TargetValue.of(figure.analysis().axes(), front, 1))
                .toList();

        assertThat(new TargetKey(figure, LIGHT, values).rows())
                .map(row -> row.name() + " | " + row.value() + " | " + row.remark())
                .containsExactly("B200 TP8 | 100 tok/s | measured", "H100 TP4 | – | out of reach");
    }

    @Test
    void rangesMoveTheAxesAndTheNotesCountWhatIsOutside() {
        Figure figure = figure(ALL, TWO_GPUS);
        Styling styling = Styling.NONE.withRanges(new AxisRange(0.0, 5.0), AxisRange.AUTO);

        JFreeChart chart = Drawn.of(figure, styling).chart();

        assertThat(figure.logX()).as("a range from 0 ends this").isTrue();
        assertThat(chart.getXYPlot().getDomainAxis().getUpperBound()).isEqualTo(5);
        assertThat(chart.getXYPlot().getRangeAxis().getUpperBound()).isBetween(900.0, 1100.0);
        assertThat(caption(figure, styling).notes()).contains("3 points lie outside the axes.");
    }

    @Test
    void aSeriesTakesTheUsersNameAndColourOrIsHiddenAndNamed() {
        Figure figure = figure(ALL, TWO_GPUS);
        Color h100 = figure.appearance().gpuColor("h100", LIGHT);
        Styling styling = Styling.NONE.withSeries(Map.of(
                "b200", new Styling.Look("Ours", Color.MAGENTA, false), "h100", new Styling.Look(null, null, true)));

        Drawn drawn = Drawn.of(figure, styling);

        assertThat(drawn.has(Color.MAGENTA)).isTrue();
        assertThat(drawn.has(h100)).isFalse();
        assertThat(new FrontsDrawing(figure, null).legend(LIGHT, styling).get(0).getLabel())
                .isEqualTo("Ours");
        assertThat(caption(figure, styling).scope()).startsWith("Ours  ·");
        assertThat(caption(figure, styling).notes()).contains("Hidden: H100 (2 points).");
    }

    @Test
    void gridLabelsAndFadedPointsCanBeHidden() {
        Figure figure = figure(ALL, TWO_GPUS);
        Styling bare =
                Styling.NONE.withHidden(Set.of(Styling.Part.GRID, Styling.Part.LABELS, Styling.Part.FADED_POINTS));

        Drawn usual = Drawn.of(figure, Styling.NONE);
        Drawn drawn = Drawn.of(figure, bare);

        assertThat(usual.at(usual.projection().at(10, 200))).isNotEqualTo(LIGHT.background());
        assertThat(drawn.at(drawn.projection().at(10, 200))).isEqualTo(LIGHT.background());
        assertThat(LabelLayer.names(drawn.chart().getXYPlot())).isEmpty();
        assertThat(caption(figure, bare).notes())
                .contains("Hidden: 1 point on no drawn front.")
                .doesNotContain("Faded", "c8");
    }

    @Test
    void notesCoverNoLabelOrPointAndOneWithNoPointIsCounted() {
        Figure figure = figure(ALL, TWO_GPUS);
        Map<String, String> notes = Stream.concat(
                        new FrontsDrawing(figure, null).anchors().stream().map(Drawing.Anchor::key), Stream.of("gone"))
                .collect(Collectors.toMap(key -> key, key -> "Measured again after the scheduler was changed"));
        Styling styling = Styling.NONE.withNotes(notes);

        Drawn drawn = Drawn.of(figure, styling);

        List<Rectangle2D> boxes = new ArrayList<>(LabelLayer.notes(drawn.chart().getXYPlot()));
        assertThat(boxes).hasSize(5);
        boxes.addAll(LabelLayer.names(drawn.chart().getXYPlot()));
        assertThat(boxes)
                .allSatisfy(box -> assertThat(boxes).filteredOn(box::intersects).hasSize(1));
        for (Sample sample : figure.prominent()) {
            assertThat(boxes).noneMatch(box -> box.contains(drawn.projection().at(sample)));
        }
        assertThat(caption(figure, styling).notes()).contains("1 note on a point that is not shown");
    }

    @Test
    void aNoteThatCannotFitIsRefused() {
        Styling styling = Styling.NONE.withNotes(Map.of(TWO_GPUS.get(0).id(), "line\n".repeat(60)));

        assertThatThrownBy(() -> Drawn.of(figure(ALL, TWO_GPUS), styling))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContaining("no room for the note 'line'");
    }
}
